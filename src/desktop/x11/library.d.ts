// The part of the `x11` package that the driver uses. The package ships no types.
declare module 'x11' {
  import type { Duplex } from 'node:stream';

  /** Returning true says that an error has been dealt with. */
  export type Reply<T> = (error: Error | null | undefined, value: T) => boolean;

  export interface Setup {
    screen: { root: number; root_depth: number }[];
    format: Partial<Record<number, { bits_per_pixel: number }>>;
    image_byte_order: number;
    min_keycode: number;
    max_keycode: number;
  }

  export interface XEvent {
    name?: string;
    /** The last request that the server had begun when it sent this. */
    seq: number;
    area?: { x: number; y: number; w: number; h: number };
    message_type?: number;
    data?: number[];
    wid?: number;
    state?: number;
    time?: number;
    requestor?: number;
    selection?: number;
    target?: number;
    property?: number;
  }

  export interface PointerState {
    rootX: number;
    rootY: number;
    child: number;
    keyMask: number;
  }

  export interface Property {
    type: number;
    data: Buffer;
  }

  export interface PointerShape {
    height: number;
    yhot: number;
  }

  export interface Extensions {
    xtest: {
      KeyPress: number;
      KeyRelease: number;
      ButtonPress: number;
      ButtonRelease: number;
      MotionNotify: number;
      FakeInput(type: number, detail: number, delay: number, root: number, x: number, y: number): void;
      GrabControl(impervious: boolean): void;
    };
    damage: {
      ReportLevel: { BoundingBox: number };
      Create(damage: number, drawable: number, level: number): void;
      Subtract(damage: number, repair: number, parts: number): void;
    };
    fixes: {
      GetCursorImage(reply: Reply<PointerShape>): void;
    };
    res: {
      QueryClientIds(specs: { client: number; mask: number }[], reply: Reply<{ value: number[] }[]>): void;
    };
    xkb: {
      UseCoreKbd: number;
      GetState(device: number, reply: Reply<{ lockedMods: number; lockedGroup: number }>): void;
      // prettier-ignore
      LatchLockState(
        device: number, affectLocks: number, locks: number, lockGroup: boolean, group: number,
        affectLatches: number, latches: number, latchGroup: boolean, groupLatch: number,
      ): void;
    };
  }

  // prettier-ignore
  export interface Client {
    /** The number of the last request sent. */
    readonly seq_num: number;
    atoms: Record<string, number>;
    on(event: 'error', listener: (error: Error) => void): void;
    on(event: 'event', listener: (event: XEvent) => void): void;
    require<Name extends keyof Extensions>(name: Name, reply: Reply<Extensions[Name]>): void;
    AllocID(): number;
    ChangeKeyboardMapping(first: number, perKey: number, keysyms: number[]): void;
    ChangeProperty(mode: number, window: number, name: number, type: number, format: number, data: Buffer): void;
    ChangeWindowAttributes(window: number, values: { eventMask: number }): void;
    ConvertSelection(requestor: number, selection: number, target: number, property: number): void;
    CreateWindow(id: number, parent: number, x: number, y: number, width: number, height: number): void;
    DestroyWindow(window: number): void;
    GetGeometry(drawable: number, reply: Reply<{ xPos: number; yPos: number; width: number; height: number }>): void;
    GetImage(format: number, drawable: number, x: number, y: number, width: number, height: number, planes: number, reply: Reply<{ data: Buffer }>): void;
    GetInputFocus(reply: Reply<{ focus: number }>): void;
    GetKeyboardMapping(first: number, count: number, reply: Reply<number[][]>): void;
    GetPointerMapping(reply: Reply<number[]>): void;
    GetProperty(remove: 0 | 1, window: number, name: number, type: number, offset: number, words: number, reply: Reply<Property>): void;
    GetSelectionOwner(selection: number, reply: Reply<number>): void;
    GetWindowAttributes(window: number, reply: Reply<{ mapState: number; klass: number; overrideRedirect: number }>): void;
    InternAtom(onlyIfExists: boolean, name: string, reply: Reply<number>): void;
    QueryExtension(name: string, reply: Reply<{ present: number }>): void;
    QueryPointer(window: number, reply: Reply<PointerState>): void;
    QueryTree(window: number, reply: Reply<{ parent: number; children: number[] }>): void;
    RaiseWindow(window: number): void;
    SendClientMessage(to: number, about: number, type: number, format: 32, data: number[], eventMask?: number): void;
    SendEvent(to: number, propagate: 0, eventMask: number, event: Omit<XEvent, 'seq'>): void;
    SetInputFocus(window: number, revertTo: number): void;
    SetSelectionOwner(owner: number, selection: number): void;
    TranslateCoordinates(from: number, to: number, x: number, y: number, reply: Reply<{ destX: number; destY: number }>): void;
    WarpPointer(from: 0, to: number, x: 0, y: 0, width: 0, height: 0, toX: number, toY: number): void;
  }

  interface ClientOptions {
    display: string;
    stream: Duplex;
    /** With `undefined`, the cookie is looked up in the user's authority file. */
    auth: { name: string; data: string } | undefined;
    disableBigRequests: boolean;
  }

  const x11: {
    createClient(options: ClientOptions, ready: Reply<Setup>): Client;
    eventMask: { PropertyChange: number; StructureNotify: number; SubstructureNotify: number };
    keySyms: Partial<Record<string, { code: number; description?: string | null }>>;
  };
  export default x11;
}
