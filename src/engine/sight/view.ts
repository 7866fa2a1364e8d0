// One view of the screen. The engine, `look`, the studio, MCP and the report all see through this.
import type {
  Control,
  ControlList,
  ControlScope,
  ControlWithValue,
  Hit,
} from '../../desktop/controls/controls.js';
import type { DesktopWindow, Layer, LayerBox } from '../../desktop/desktop.js';
import type { Box, Point } from '../../vision/geometry.js';
import type { Frame, LabelQuery, Match, Vision } from '../../vision/vision.js';

/** Where a view gets its parts: the screen as it is now, or a scene that was kept. */
export interface ViewSource {
  readonly vision: Vision;
  frame(): Promise<Frame>;
  windows(): Promise<readonly DesktopWindow[]>;
  layers(windows: readonly DesktopWindow[]): Promise<readonly Layer[]>;
  controls(view: View, scope: ControlScope): Promise<ControlList>;
  read(control: Control): Promise<ControlWithValue | undefined>;
  hitTest(control: Control, point: Point): Promise<Hit>;
}

/** A view as plain data, which stays true to its instant after the program has moved on. */
export interface Scene {
  readonly frame: Frame;
  /** Topmost first, like `layers`. */
  readonly windows: readonly DesktopWindow[];
  readonly layers: readonly Layer[];
  /** Only some are asked for their value. */
  readonly controls: readonly (Control & Partial<ControlWithValue>)[];
}

/** Each part is read on first use, and then stays as it is. So all that is judged through one view agrees. */
export class View {
  private captured?: Promise<Frame>;
  private listed?: Promise<readonly DesktopWindow[]>;
  private stacked?: Promise<readonly Layer[]>;
  private scales: ReadonlyMap<number, number> = new Map();

  /** @param known The parts that have been read already. */
  constructor(
    private readonly source: ViewSource,
    readonly takenAt: number,
    known: Partial<Omit<Scene, 'controls'>> = {},
  ) {
    this.captured = known.frame && Promise.resolve(known.frame);
    this.listed = known.windows && Promise.resolve(known.windows);
    this.stacked = known.layers && Promise.resolve(known.layers);
  }

  static of(scene: Scene, vision: Vision): View {
    return new View(sourceOf(scene, vision), 0);
  }

  get hasFrame(): boolean {
    return this.captured !== undefined;
  }

  frame(): Promise<Frame> {
    return (this.captured ??= this.source.frame());
  }

  /** Topmost first. None, where the driver cannot tell them apart. */
  windows(): Promise<readonly DesktopWindow[]> {
    return (this.listed ??= this.source.windows());
  }

  /** The windows with their frames, and the popups among them, topmost first. */
  layers(): Promise<readonly Layer[]> {
    return (this.stacked ??= this.windows().then((windows) => this.source.layers(windows)));
  }

  /** Menus, lists and tooltips that are open, topmost first. */
  async popups(): Promise<readonly LayerBox[]> {
    return (await this.layers()).filter(({ window }) => window === undefined).map(({ box }) => box);
  }

  async controls(scope: ControlScope): Promise<ControlList> {
    const list = await this.source.controls(this, scope);
    this.scales = list.scales;
    return list;
  }

  /** With its value. Nothing if it has gone, or its program does not answer. */
  read(control: Control): Promise<ControlWithValue | undefined> {
    return this.source.read(control);
  }

  hitTest(control: Control, point: Point): Promise<Hit> {
    return this.source.hitTest(control, point);
  }

  /** How many of the screen's pixels make one of the program's, for a control of this view. */
  scaleOf({ window }: Control): number {
    return this.scales.get(window) ?? 1;
  }

  /** Every label in the region, in reading order. */
  async texts(region?: Box, query: Omit<LabelQuery, 'region'> = {}): Promise<readonly Match[]> {
    return this.source.vision.readLabels(await this.frame(), { ...query, region });
  }
}

function sourceOf({ frame, windows, layers, controls }: Scene, vision: Vision): ViewSource {
  return {
    vision,
    frame: () => Promise.resolve(frame),
    windows: () => Promise.resolve(windows),
    layers: () => Promise.resolve(layers),
    controls: (_, { roles, row, column, offscreen }) =>
      Promise.resolve({
        controls: controls.filter(
          (control) =>
            roles.includes(control.role) &&
            (offscreen ?? !control.offscreen) &&
            (row === undefined || control.row === row) &&
            (column === undefined || control.column === column),
        ),
        unanswered: new Map(),
        lagMs: 0,
        scales: new Map(),
        unexplained: [],
      }),
    read: (control) => Promise.resolve({ secret: false, ...control }),
    hitTest: () => Promise.resolve({ on: 'unknown' }),
  };
}
