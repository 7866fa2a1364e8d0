// Each Debian package stands beside a program or a file that shows it is there, on any distribution.
const EXAMPLES = {
  xvfb: 'Xvfb',
  openbox: 'openbox',
  dbus: 'dbus-daemon',
  'at-spi2-core': '/usr/share/dbus-1/services/org.a11y.Bus.service',
  galculator: 'galculator',
  mousepad: 'mousepad',
  'fonts-dejavu-core': '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf',
};

const TESTS = {
  ...EXAMPLES,
  bubblewrap: 'bwrap',
  chromium: 'chromium',
  dwm: 'dwm',
  ffmpeg: 'ffmpeg',
  'firefox-esr': 'firefox-esr',
  foot: 'foot',
  'default-jdk': 'javac',
  'gir1.2-gtk-3.0': '/usr/share/doc/gir1.2-gtk-3.0',
  'gir1.2-gtk-4.0': '/usr/share/doc/gir1.2-gtk-4.0',
  'gir1.2-webkit2-4.1': '/usr/share/doc/gir1.2-webkit2-4.1',
  git: 'git',
  keepassxc: 'keepassxc',
  'libatk-wrapper-java-jni': '/usr/share/doc/libatk-wrapper-java-jni',
  'libnotify-bin': 'notify-send',
  'libglib2.0-bin': 'gio',
  'python3-gi': '/usr/lib/python3/dist-packages/gi',
  'python3-gi-cairo': '/usr/share/doc/python3-gi-cairo',
  'python3-pyqt5': '/usr/lib/python3/dist-packages/PyQt5',
  'python3-tk': '/usr/share/doc/python3-tk',
  'python3-pyqt5.qtwebengine': '/usr/share/doc/python3-pyqt5.qtwebengine',
  'qemu-system-x86': 'qemu-system-x86_64',
  'tigervnc-standalone-server': 'Xtigervnc',
  'tigervnc-tools': 'tigervncpasswd',
  qtwayland5: '/usr/share/doc/qtwayland5',
  sway: 'sway',
  tk: 'wish',
  openssl: 'openssl',
  unzip: 'unzip',
  'util-linux': 'prlimit',
  'wl-clipboard': 'wl-copy',
  'x11-utils': 'xev',
  'x11-xkb-utils': 'setxkbmap',
  'x11-xserver-utils': 'xrandr',
  x11vnc: 'x11vnc',
  xclip: 'xclip',
  xterm: 'xterm',
  ...languages('chi_sim', 'rus'),
};

const PROGRAMS = {
  ...TESTS,
  'adwaita-qt': '/usr/share/doc/adwaita-qt',
  'alarm-clock-applet': 'alarm-clock-applet',
  jedit: 'jedit',
  locales: '/usr/share/i18n/locales/de_DE',
  'libreoffice-calc': 'localc',
  'libreoffice-gtk3': '/usr/lib/libreoffice/program/libvclplug_gtk3lo.so',
  sqlitebrowser: 'sqlitebrowser',
  thunar: 'thunar',
};

// prettier-ignore
const ON_DEBIAN_13 = [
  'bubblewrap', 'iproute2', 'libatomic1', 'procps', 'xvfb', 'openbox', 'sway', 'dbus', 'at-spi2-core', 'x11-xkb-utils',
  'fonts-dejavu-core', 'adwaita-icon-theme', 'breeze-icon-theme', 'librsvg2-common',
  'python3-gi', 'gir1.2-gtk-3.0', 'gir1.2-gtk-4.0', 'gir1.2-adw-1', 'python3-pyqt6', 'qt6-wayland', 'qt6-svg-plugins',
  'gnome-calculator', 'gnome-text-editor', 'nautilus', 'gvfs', 'dolphin', 'kate', 'kcalc', 'kio6',
];

function languages(...codes) {
  const fileOf = (code) => `/usr/share/tesseract-ocr/5/tessdata/${code}.traineddata`;
  return Object.fromEntries(codes.map((code) => [`tesseract-ocr-${code.replace('_', '-')}`, fileOf(code)]));
}

// A conda-forge package stands beside its program, and the name that the program gets in .tools/bin.
export const NEEDS = {
  examples: { debian: EXAMPLES },
  quick: { npm: true, debian: {} },
  demo: {
    npm: true,
    debian: {
      ...EXAMPLES,
      bubblewrap: 'bwrap',
      git: 'git',
      'gir1.2-gtk-3.0': TESTS['gir1.2-gtk-3.0'],
      'python3-gi': TESTS['python3-gi'],
    },
  },
  tests: {
    npm: true,
    debian: TESTS,
    condaForge: [
      { spec: 'act', program: 'act', as: 'act' },
      { spec: 'actionlint', program: 'actionlint', as: 'actionlint' },
      { spec: 'nodejs=20', program: 'node', as: 'node20' },
      { spec: 'nodejs=24', program: 'node', as: 'node24' },
    ],
  },
  programs: { debian: PROGRAMS },
  sweep: {
    npm: true,
    debian: {
      ...PROGRAMS,
      featherpad: 'featherpad',
      geany: 'geany',
      'gtk-3-examples': 'gtk3-widget-factory',
      'gtk-4-examples': 'gtk4-widget-factory',
      'virt-manager': 'virt-manager',
    },
  },
  'debian-13': {
    npm: true,
    debian: {
      debootstrap: '/usr/sbin/debootstrap',
      'debian-archive-keyring': '/usr/share/keyrings/debian-archive-keyring.gpg',
    },
    debian13: ON_DEBIAN_13,
    condaForge: ['4.14', '4.22'].map((version) => ({
      spec: `gtk4=${version} pygobject`,
      program: 'python',
      as: `python-gtk-${version}`,
    })),
  },
  wine: {
    npm: true,
    debian: {
      ...EXAMPLES,
      wine: 'wine',
      wine64: '/usr/lib/wine/wine64',
      'fonts-wine': '/usr/share/wine/fonts/tahoma.ttf',
      'x11-xkb-utils': 'setxkbmap',
    },
    condaForge: [{ spec: 'nodejs=20', platform: 'win-64', program: 'node.exe', as: 'node.exe' }],
  },
  bench: {
    npm: true,
    debian: {
      ...PROGRAMS,
      ...languages('deu', 'fra', 'jpn', 'pol', 'spa'),
      featherpad: 'featherpad',
      'python3-dogtail': '/usr/lib/python3/dist-packages/dogtail',
      'virt-manager': 'virt-manager',
    },
    condaForge: [{ spec: 'py-opencv', program: 'python', as: 'python' }],
  },
};
