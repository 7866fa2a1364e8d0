// What each toolkit needs before it shows its accessibility tree on Linux.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Environment } from '../../system/environment.js';

export const BUS_PACKAGE = 'at-spi2-core';
const JAVA_BRIDGE = '/usr/share/java/java-atk-wrapper.jar';
const JAVA_OPTIONS =
  `-Xbootclasspath/a:${JAVA_BRIDGE} ` +
  '-Djavax.accessibility.assistive_technologies=org.GNOME.Accessibility.AtkWrapper';

/** Each with a part of the name of a file that its programs load. The first that fits counts. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [
    /\/libjvm\.so/,
    'Java needs the package libatk-wrapper-java-jni, and the JAVA_TOOL_OPTIONS that "launch" sets',
  ],
  [/\/libmergedlo\.so|\/libvcllo\.so/, 'LibreOffice needs the package libreoffice-gtk3'],
  [
    /\/libQt\d?WebEngineCore/,
    'Qt WebEngine needs QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1 and QTWEBENGINE_ENABLE_LINUX_ACCESSIBILITY=1, which "launch" sets',
  ],
  [
    /\/(chrom(e|ium)|electron)\b|v8_context_snapshot/,
    'Chromium and Electron need ACCESSIBILITY_ENABLED=1, which "launch" sets, and may need --force-renderer-accessibility. ' +
      'Their message and file dialogs have none: use "text" there',
  ],
  [
    /\/libwebkit2?gtk/,
    'WebKit does not say whether a page shows, so one is read only in GTK 3, if it is alone in its window and the picture has its words. Use "text" or "image"',
  ],
  [/\/libQt\d?Gui/, 'Qt needs QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1, which "launch" sets'],
  [/\/libgtk-[34]/, 'GTK needs NO_AT_BRIDGE and GTK_A11Y to be unset, as "launch" leaves them'],
];
const NO_REMEDY =
  'GTK, Qt, Chromium, Electron, Swing and LibreOffice have one; for Tk, terminals, games and Wine use "text" or "image"';

/** The Debian or Ubuntu package of the accessibility bus, if the session bus would not find it. */
export function missingForControls({
  XDG_DATA_DIRS: folders = '/usr/local/share:/usr/share',
}: Environment): string[] {
  const hasService = (folder: string): boolean =>
    existsSync(`${folder}/dbus-1/services/org.a11y.Bus.service`);
  return folders.split(':').some(hasService) ? [] : [BUS_PACKAGE];
}

/** Overrides that make the programs of every toolkit show their trees. */
export function toolkitEnvironment(outer: Environment): Environment {
  const java = [outer.JAVA_TOOL_OPTIONS, JAVA_OPTIONS].filter(Boolean).join(' ');
  return {
    NO_AT_BRIDGE: undefined,
    GTK_A11Y: undefined,
    QT_LINUX_ACCESSIBILITY_ALWAYS_ON: '1',
    QTWEBENGINE_ENABLE_LINUX_ACCESSIBILITY: '1',
    ACCESSIBILITY_ENABLED: '1',
    GNOME_ACCESSIBILITY: '1',
    // Told to load a bridge that is not there, Java does not start.
    ...(existsSync(JAVA_BRIDGE) ? { JAVA_TOOL_OPTIONS: java } : {}),
  };
}

/** Tk has none, unless it has loaded what one needs. */
export async function mayGetTree(pid: number | undefined): Promise<boolean> {
  const loaded = await filesLoadedBy(pid);
  return !/\/libtk\d/.test(loaded) || /\/lib(atk|dbus)/.test(loaded);
}

async function filesLoadedBy(pid: number | undefined): Promise<string> {
  return pid === undefined ? '' : readFile(`/proc/${pid}/maps`, 'utf8').catch(() => '');
}

export async function remedyFor(pid: number | undefined): Promise<string> {
  const loaded = await filesLoadedBy(pid);
  return REMEDIES.find(([file]) => file.test(loaded))?.[1] ?? NO_REMEDY;
}
