import java.awt.*;
import java.awt.event.*;
import java.io.*;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.List;
import javax.swing.*;
import javax.swing.Timer;
import javax.swing.table.DefaultTableModel;
import javax.swing.text.*;

/** Builds the hunt's forms in Swing: java Form.java PORT. ../program.ts describes the protocol. */
public class Form {
  /** Of a table or a list. A row has the place of its first cell. */
  record Cell(JComponent view, int row, int column) {}

  static final Map<String, Object> widgets = new LinkedHashMap<>();
  static final Map<String, List<String[]>> effects = new HashMap<>();
  static PrintStream log;
  static JFrame window;
  static ComponentOrientation direction;
  static boolean isOwnChange;
  static int pending;

  public static void main(String[] arguments) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
      error.printStackTrace();
      System.exit(1);
    });
    Socket socket = new Socket("127.0.0.1", Integer.parseInt(arguments[0]));
    socket.setTcpNoDelay(true);
    log = new PrintStream(socket.getOutputStream(), true, StandardCharsets.UTF_8);
    var commands = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
    for (String line; (line = commands.readLine()) != null; ) {
      String[] words = line.split("\t", -1);
      if (words[0].equals("report")) Toolkit.getDefaultToolkit().sync();
      SwingUtilities.invokeAndWait(() -> obey(words[0], from(1, words)));
    }
  }

  static String[] from(int start, String[] words) {
    return Arrays.copyOfRange(words, start, words.length);
  }

  static int number(String word) {
    return Integer.parseInt(word);
  }

  static void obey(String command, String[] words) {
    isOwnChange = true;
    switch (command) {
      case "open" -> open(words[0], words[1].equals("rtl"), number(words[2]), number(words[3]));
      case "add" -> {
        var box = new Rectangle(number(words[3]), number(words[4]), number(words[5]), number(words[6]));
        widgets.put(words[0], build(words[0], widgets.get(words[1]), words[2], box, words[7]));
      }
      case "set" -> change((Component) widgets.get(words[0]), words[1], from(2, words));
      case "on" -> effects.computeIfAbsent(words[0], id -> new ArrayList<>()).add(from(1, words));
      case "report" -> {
        widgets.forEach(Form::describe);
        log.println("reported\t" + pending);
      }
    }
    isOwnChange = false;
  }

  static void got(String id) {
    if (isOwnChange) return;
    log.println("got\t" + id);
    for (String[] effect : effects.getOrDefault(id, List.of())) {
      int ms = number(effect[1]);
      Runnable finish = () -> {
        obey("set", from(2, effect));
        pending--;
      };
      pending++;
      if (effect[0].equals("timer")) {
        Timer timer = new Timer(ms, event -> finish.run());
        timer.setRepeats(false);
        timer.start();
      } else if (effect[0].equals("worker")) {
        new Thread(() -> {
          beBusy("compute", ms);
          SwingUtilities.invokeLater(finish);
        }).start();
      } else {
        beBusy(effect[0], ms);
        finish.run();
      }
    }
  }

  static void beBusy(String how, int ms) {
    try {
      if (how.equals("sleep")) Thread.sleep(ms);
      else if (how.equals("child")) new ProcessBuilder("sleep", String.valueOf(ms / 1000.0)).start().waitFor();
      else for (long end = System.nanoTime() + ms * 1_000_000L; System.nanoTime() < end; ) Thread.onSpinWait();
    } catch (IOException | InterruptedException error) {
      throw new IllegalStateException(error);
    }
  }

  static void open(String title, boolean isRtl, int width, int height) {
    if (window != null) window.dispose();
    widgets.clear();
    effects.clear();
    direction = isRtl ? ComponentOrientation.RIGHT_TO_LEFT : ComponentOrientation.LEFT_TO_RIGHT;
    window = new JFrame(title);
    window.setContentPane(new JLayeredPane());
    window.setJMenuBar(new JMenuBar());
    window.applyComponentOrientation(direction);
    window.setSize(width, height + 25);
    widgets.put("main", window);
  }

  static <T extends Component> T onPress(T widget, java.util.function.Consumer<MouseEvent> handler) {
    widget.addMouseListener(new MouseAdapter() {
      public void mousePressed(MouseEvent event) {
        handler.accept(event);
      }
    });
    return widget;
  }

  static Object build(String id, Object holder, String type, Rectangle box, String text) {
    if (type.equals("cell") || type.equals("listitem")) return cell(id, holder, text);
    if (type.equals("row")) {
      JTable table = (JTable) viewOf(holder);
      ((DefaultTableModel) table.getModel()).addRow(new String[0]);
      return new Cell(table, table.getRowCount() - 1, 0);
    }
    Container parent = (Container) holder;
    if (type.equals("dialog")) {
      JDialog dialog = new JDialog(window, text, true);
      dialog.setContentPane(new JLayeredPane());
      dialog.setSize(box.width, box.height + 25);
      dialog.setLocationRelativeTo(window);
      return dialog;
    }
    JComponent widget = switch (type) {
      case "menu" -> new JMenu(text);
      case "entry" -> new JMenuItem(text);
      case "label" -> new JLabel(text);
      case "button" -> new JButton(text);
      case "checkbox" -> new JCheckBox(text);
      case "textbox" -> textbox(id);
      case "spinbutton" -> new JSpinner(new SpinnerNumberModel(0, 0, 100, 1));
      case "combobox" -> new JComboBox<String>();
      case "cover" -> onPress(new JPanel(null), event -> got(id));
      case "group" -> new JPanel(null);
      case "list" -> new JScrollPane(list());
      case "scroller" -> new JScrollPane(new JPanel(null));
      case "table" -> new JScrollPane(table(id, text));
      default -> throw new IllegalArgumentException(type);
    };
    if (widget instanceof AbstractButton button && !type.equals("menu")) button.addActionListener(event -> got(id));
    if (widget instanceof JComboBox<?> list) list.addItemListener(event -> got(id));
    if (widget instanceof JSpinner spinner) spinner.addChangeListener(event -> got(id));
    if (type.equals("cover")) widget.setBorder(BorderFactory.createLineBorder(Color.GRAY));
    if (type.equals("group")) widget.setBorder(BorderFactory.createTitledBorder(text));
    widget.applyComponentOrientation(direction);
    widget.setBounds(box);

    if (widget instanceof JMenuItem item) (parent == window ? window.getJMenuBar() : parent).add(item);
    else if (parent instanceof JScrollPane scroller) {
      JPanel area = (JPanel) scroller.getViewport().getView();
      int width = Math.max(area.getPreferredSize().width, box.x + box.width);
      area.setPreferredSize(new Dimension(width, box.y + box.height));
      area.add(widget);
    } else if (parent instanceof RootPaneContainer top)
      top.getContentPane().add(widget, type.equals("cover") ? JLayeredPane.PALETTE_LAYER : JLayeredPane.DEFAULT_LAYER);
    else parent.add(widget);
    return widget;
  }

  static JTextField textbox(String id) {
    JTextField field = new JTextField();
    ((AbstractDocument) field.getDocument()).setDocumentFilter(new DocumentFilter() {
      public void replace(FilterBypass document, int at, int length, String text, AttributeSet style)
          throws BadLocationException {
        int total = document.getDocument().getLength() - length + text.length();
        if (field.getClientProperty("limit") instanceof Integer limit && total > limit) return;
        document.replace(at, length, text, style);
        got(id);
      }
    });
    return field;
  }

  static JTable table(String id, String header) {
    JTable table = new JTable(new DefaultTableModel(header.split(" "), 0));
    table.setRowHeight(26);
    table.setDefaultEditor(Object.class, null);
    onPress(table.getTableHeader(), event -> got(id));
    return onPress(table, event -> {
      Point point = event.getPoint();
      got((String) table.getClientProperty(new Cell(table, table.rowAtPoint(point), table.columnAtPoint(point))));
    });
  }

  static JList<String> list() {
    JList<String> list = new JList<>(new DefaultListModel<>());
    list.setFixedCellHeight(26);
    return onPress(list, event -> got((String) list.getClientProperty(new Cell(list, list.locationToIndex(event.getPoint()), 0))));
  }

  @SuppressWarnings("unchecked")
  static Cell cell(String id, Object parent, String text) {
    Cell cell;
    if (parent instanceof Cell row) {
      JTable table = (JTable) row.view();
      int column = 0;
      while (table.getValueAt(row.row(), column) != null) column++;
      table.setValueAt(text, row.row(), column);
      cell = new Cell(table, row.row(), column);
    } else {
      JList<String> list = (JList<String>) viewOf(parent);
      ((DefaultListModel<String>) list.getModel()).addElement(text);
      cell = new Cell(list, list.getModel().getSize() - 1, 0);
    }
    cell.view().putClientProperty(cell, id);
    return cell;
  }

  static Component viewOf(Object widget) {
    return widget instanceof JScrollPane pane ? pane.getViewport().getView() : (Component) widget;
  }

  @SuppressWarnings("unchecked")
  static void change(Component widget, String name, String[] values) {
    String value = values[0];
    switch (name) {
      case "shown" -> {
        // Showing a modal dialog does not return until it is closed.
        if (widget instanceof JDialog) SwingUtilities.invokeLater(() -> widget.setVisible(value.equals("true")));
        else widget.setVisible(value.equals("true"));
      }
      case "enabled" -> widget.setEnabled(value.equals("true"));
      case "reveals" -> widget.addMouseListener(new MouseAdapter() {
        public void mouseEntered(MouseEvent event) {
          ((Component) widgets.get(value)).setVisible(true);
        }
      });
      case "labels" -> ((JLabel) widget).setLabelFor((Component) widgets.get(value));
      case "alias" -> viewOf(widget).getAccessibleContext().setAccessibleName(value);
      case "limit" -> ((JComponent) widget).putClientProperty("limit", number(value));
      case "frame" -> ((JScrollPane) widget).setBorder(BorderFactory.createLineBorder(Color.GRAY, number(value)));
      case "wide" -> {
        Component view = viewOf(widget);
        if (view instanceof JTable table) {
          table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
          table.getColumnModel().getColumn(0).setPreferredWidth(number(value));
        } else view.setPreferredSize(new Dimension(number(value), view.getPreferredSize().height));
      }
      case "scrolled" -> ((JScrollPane) widget).getVerticalScrollBar().setValue(number(value));
      case "place" -> widget.setLocation(number(value), number(values[1]));
      case "options" -> ((JComboBox<String>) widget).setModel(new DefaultComboBoxModel<>(values));
      default -> {
        if (widget instanceof JCheckBox box) box.setSelected(value.equals("true"));
        else if (widget instanceof JComboBox<?> list) list.setSelectedItem(value);
        else if (widget instanceof JSpinner spinner) spinner.setValue(number(value));
        else if (widget instanceof JLabel label) label.setText(value);
        else ((JTextField) widget).setText(value);
      }
    }
  }

  static Object valueOf(Object widget) {
    if (widget instanceof JCheckBox box) return box.isSelected();
    if (widget instanceof JComboBox<?> list) return list.getSelectedItem();
    if (widget instanceof JLabel label) return label.getText();
    if (widget instanceof JTextField field) return field.getText();
    if (!(widget instanceof JSpinner spinner)) return "";
    try {
      spinner.commitEdit();
    } catch (java.text.ParseException outOfRange) {
      ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField().setValue(spinner.getValue());
    }
    return spinner.getValue();
  }

  static void describe(String id, Object widget) {
    if (widget == window || widget instanceof JMenuItem) return;
    Component view = widget instanceof Cell cell ? cell.view()
        : widget instanceof JScrollPane scroller ? scroller.getViewport() : (Component) widget;
    Rectangle own = !(widget instanceof Cell cell) ? new Rectangle(view.getSize())
        : view instanceof JTable table ? table.getCellRect(cell.row(), cell.column(), true)
        : ((JList<?>) view).getCellBounds(cell.row(), cell.row());
    Rectangle box = SwingUtilities.convertRectangle(view, own, window);
    log.println(String.format(Locale.ROOT, "state\t%s\t%d\t%d\t%d\t%d\t%d\t%s",
        id, view.isShowing() ? 1 : 0, box.x, box.y, box.width, box.height, valueOf(widget)));
  }
}
