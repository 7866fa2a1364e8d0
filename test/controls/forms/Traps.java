import java.awt.GridLayout;
import java.awt.event.*;
import javax.swing.*;

/** Widgets of Swing whose tree says too little or the wrong thing. */
public class Traps {
  public static void main(String[] arguments) {
    SwingUtilities.invokeLater(Traps::show);
  }

  static void show() {
    JTabbedPane tabs = new JTabbedPane();
    tabs.add("General", new JLabel("one"));
    tabs.add("Network", new JLabel("two"));
    tabs.add("Off", new JLabel("three"));
    tabs.setEnabledAt(2, false);

    JList<String> users = new JList<>(new String[] {"Ann", "Bob"});
    users.setCellRenderer((list, name, index, isSelected, hasFocus) -> {
      JPanel row = new JPanel();
      row.add(new JLabel(name));
      row.add(new JLabel("online"));
      return row;
    });

    JTable table = new JTable(new Object[][] {{"Cy", "2"}}, new Object[] {"Who", "Fee"});
    table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
    table.getColumnModel().getColumn(0).setPreferredWidth(400);
    table.addMouseListener(new MouseAdapter() {
      public void mousePressed(MouseEvent event) {
        System.out.println(event.getButton() == 1 ? "column " + table.columnAtPoint(event.getPoint()) : "pressed");
      }
    });

    JFrame window = new JFrame("Order form");
    window.setLayout(new GridLayout());
    window.add(tabs);
    window.add(new JScrollPane(users));
    window.add(new JScrollPane(table));
    window.setSize(700, 200);
    window.setVisible(true);
  }
}
