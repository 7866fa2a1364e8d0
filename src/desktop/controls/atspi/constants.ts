// The numbers of AT-SPI's roles, states and relations.
import type { ContainerRole } from '../controls.js';
import type { Kind } from '../tree.js';

// prettier-ignore
export const ROLE = {
  alert: 2, canvas: 6, checkBox: 7, checkMenuItem: 8, colorChooser: 9, columnHeader: 10, comboBox: 11,
  dateEditor: 12, dialog: 16, drawingArea: 18,
  fileChooser: 19, filler: 20, fontChooser: 22, frame: 23, icon: 26, image: 27, label: 29, list: 31, listItem: 32, menu: 33,
  menuBar: 34, menuItem: 35, pageTab: 37, panel: 39, passwordText: 40, popupMenu: 41, progressBar: 42, pushButton: 43,
  radioButton: 44, radioMenuItem: 45, rowHeader: 47, scrollBar: 48, scrollPane: 49, separator: 50, slider: 51,
  spinButton: 52, statusBar: 54, table: 55, tableCell: 56, tableColumnHeader: 57, tableRowHeader: 58, text: 61,
  toggleButton: 62, toolBar: 63, toolTip: 64, tree: 65, treeTable: 66, viewport: 68, window: 69, entry: 79,
  section: 85,  link: 88, treeItem: 91, documentText: 94, documentWeb: 95, listBox: 98, grouping: 99, levelBar: 103,
  static: 116, pushButtonMenu: 129, switch: 130,
} as const;

// prettier-ignore
export const STATE = {
  checked: 4, defunct: 6, editable: 7, enabled: 8, expandable: 9, expanded: 10, focused: 12, iconified: 15, modal: 16, pressed: 20,
  selected: 23, sensitive: 24, showing: 25, visible: 30, indeterminate: 32, checkable: 41,
} as const;

export const ROOT = '/org/a11y/atspi/accessible/root';
export const RELATION = { labelledBy: 2, controllerFor: 3 } as const;
export const POPUP_LAYER = 5;
export const SCREEN_COORDINATES = 0;
export const WINDOW_COORDINATES = 1;

const ROLES_OF: Partial<Record<Kind, readonly (keyof typeof ROLE)[]>> = {
  button: ['pushButton', 'toggleButton', 'pushButtonMenu'],
  checkbox: ['checkBox'],
  radio: ['radioButton'],
  switch: ['switch'],
  textbox: ['text', 'entry', 'passwordText'],
  spinbutton: ['spinButton'],
  combobox: ['comboBox'],
  slider: ['slider'],
  link: ['link'],
  menuitem: ['menuItem', 'checkMenuItem', 'radioMenuItem'],
  tab: ['pageTab'],
  listitem: ['listItem'],
  treeitem: ['treeItem'],
  table: ['table'],
  cell: ['tableCell'],
  dialog: ['dialog', 'alert', 'fileChooser', 'colorChooser', 'fontChooser'],
  label: ['label', 'static'],
  progressbar: ['progressBar', 'levelBar'],
  image: ['image', 'icon'],
  window: ['frame', 'window'],
  menubar: ['menuBar'],
  menu: ['menu', 'popupMenu'],
  toolbar: ['toolBar', 'statusBar'],
  viewport: ['scrollPane', 'viewport', 'documentText'],
  page: ['documentWeb'],
  list: ['list', 'listBox'],
  tree: ['tree', 'treeTable'],
  header: ['columnHeader', 'rowHeader', 'tableColumnHeader', 'tableRowHeader'],
  date: ['dateEditor'],
  canvas: ['canvas', 'drawingArea'],
  decoration: ['scrollBar', 'separator', 'toolTip'],
};

// prettier-ignore
const CONTAINERS: Record<ContainerRole, readonly number[]> = {
  group: [/* panel */ 39, /* form */ 87, /* grouping */ 99, /* article */ 109, /* landmark */ 110],
  list: [ROLE.list, ROLE.listBox],
  row: [/* table row */ 90],
  tree: [ROLE.tree, ROLE.treeTable],
  menu: [ROLE.menu, ROLE.popupMenu],
  toolbar: [ROLE.toolBar],
  header: [ROLE.columnHeader, ROLE.rowHeader, ROLE.tableColumnHeader, ROLE.tableRowHeader],
  alert: [ROLE.alert, /* notification */ 101, /* info bar */ 102],
  status: [ROLE.statusBar],
  tooltip: [ROLE.toolTip],
  terminal: [60],
  document: [/* frame */ 82, /* spreadsheet */ 92, /* presentation */ 93, ROLE.documentText, ROLE.documentWeb, /* email */ 96],
};

export const CONTAINER_OF: ReadonlyMap<number, ContainerRole> = new Map(
  Object.entries(CONTAINERS).flatMap(([role, numbers]) =>
    numbers.map((each) => [each, role as ContainerRole]),
  ),
);

export const KINDS: ReadonlyMap<number, Kind> = new Map(
  Object.entries(ROLES_OF).flatMap(([kind, roles]) => roles.map((role) => [ROLE[role], kind as Kind])),
);
