import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Box, Point } from '../../vision/geometry.js';
import type { Outline, State } from '../protocol.js';
import type { Connection } from './connection.js';
import { inputOf, modifiersOf } from './keys.js';
import { paint } from './picture.js';

const BUTTONS = ['left', 'middle', 'right'] as const;
const PIXELS_PER_NOTCH = 100;
const LEAST_BOX = 6;

interface Props {
  readonly connection: Connection;
  readonly state?: State;
  readonly fits: boolean;
  readonly children?: ComponentChildren;
}

/** The live display. The pointer and the keys go through to it, but in pick mode. */
export function Screen({ connection, state, fits, children }: Props): VNode {
  const { send } = connection;
  const canvas = useRef<HTMLCanvasElement>(null);
  const keyboard = useRef<HTMLTextAreaElement>(null);
  const wheeled = useRef(0);
  const [size, setSize] = useState({ width: 16, height: 10 });
  const [outlines, setOutlines] = useState<readonly Outline[]>([]);
  const [hover, setHover] = useState<Point>();
  const [corner, setCorner] = useState<Point>();
  const isPicking = state?.mode === 'pick';

  useLayoutEffect(() => {
    connection.on('picture', (message) => {
      if (!canvas.current) return;
      paint(canvas.current, message);
      const { width, height } = canvas.current;
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    });
    connection.on('message', (message) => {
      if (message.type === 'outlines') setOutlines(message.outlines);
      else if (message.type === 'state' && message.state.mode !== 'pick')
        setOutlines((old) => (old.length > 0 ? [] : old));
    });
  }, [connection]);

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const shown = canvas.current?.getBoundingClientRect() ?? new DOMRect();
    const scaled = (share: number, whole: number): number =>
      Math.max(0, Math.min(whole - 1, Math.floor(share * whole)));
    return {
      x: scaled((clientX - shown.x) / shown.width, size.width),
      y: scaled((clientY - shown.y) / shown.height, size.height),
    };
  };
  const onButton = (event: MouseEvent, direction: 'down' | 'up'): void => {
    const [point, button] = [pointOf(event), BUTTONS[event.button]];
    event.preventDefault();
    keyboard.current?.focus({ preventScroll: true });
    if (!isPicking) {
      if (button)
        send({
          type: 'button',
          ...point,
          button,
          state: direction,
          hold: modifiersOf(event),
          clicks: event.detail,
        });
      return;
    }
    setCorner(direction === 'down' ? point : undefined);
    if (direction === 'up' && corner)
      send({ type: 'pick', ...(boxBetween(corner, point) ?? { ...point, width: 0, height: 0 }) });
  };
  const onWheel = (event: WheelEvent): void => {
    if (isPicking) return;
    event.preventDefault();
    const isAcross = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    const delta = isAcross ? event.deltaX : event.deltaY;
    wheeled.current +=
      event.deltaMode === event.DOM_DELTA_PIXEL ? delta / PIXELS_PER_NOTCH : Math.sign(delta);
    const notches = Math.trunc(wheeled.current);
    wheeled.current -= notches;
    const direction = isAcross ? (notches > 0 ? 'right' : 'left') : notches > 0 ? 'down' : 'up';
    if (notches !== 0)
      send({ type: 'wheel', ...pointOf(event), direction, amount: Math.min(100, Math.abs(notches)) });
  };
  const onKey = (event: KeyboardEvent): void => {
    const input = isPicking || event.isComposing || event.key === 'F6' ? undefined : inputOf(event);
    if (!input) return;
    event.preventDefault();
    event.stopPropagation();
    send(input);
  };
  const onText = (field: HTMLTextAreaElement): void => {
    for (const text of isPicking ? '' : field.value) send({ type: 'text', text });
    field.value = '';
  };

  const place = ({ x, y, width, height }: Box): Record<string, string> => ({
    left: `${(100 * x) / size.width}%`,
    top: `${(100 * y) / size.height}%`,
    width: `${(100 * width) / size.width}%`,
    height: `${(100 * height) / size.height}%`,
  });
  const dragged = corner && hover && boxBetween(corner, hover);
  const marked = dragged ?? state?.choice?.box;
  const outline = isPicking && hover && !marked ? smallestAt(hover, outlines) : undefined;
  return (
    <div class={`viewport ${fits ? 'fits' : ''}`}>
      <div class={`glass ${state?.mode ?? ''}`} style={{ '--width': size.width, '--height': size.height }}>
        <canvas
          ref={canvas}
          tabIndex={-1}
          onFocus={() => keyboard.current?.focus({ preventScroll: true })}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onMouseDown={(event) => onButton(event, 'down')}
          onMouseUp={(event) => onButton(event, 'up')}
          onMouseMove={(event) =>
            isPicking ? setHover(pointOf(event)) : send({ type: 'move', ...pointOf(event) })
          }
          onMouseLeave={() => setHover(undefined)}
          onContextMenu={(event) => event.preventDefault()}
          onWheel={onWheel}
        />
        {/* Dead keys and input methods give their text only to a field. */}
        <textarea
          ref={keyboard}
          aria-label="Screen. Keys go to the program; F6 leaves it"
          autocomplete="off"
          spellcheck={false}
          onKeyDown={onKey}
          onCompositionEnd={(event) => onText(event.currentTarget)}
          onInput={(event) => event.isComposing || onText(event.currentTarget)}
        />
        {state?.mode === 'use' &&
          state.failure?.boxes.map((box) => <div class="box failed" style={place(box)} />)}
        {marked && <div class="box" style={place(marked)} />}
        {outline && (
          <div class="box" style={place(outline)}>
            <span>{outline.label}</span>
          </div>
        )}
      </div>
      {children}
    </div>
  );
}

function boxBetween(a: Point, b: Point): Box | undefined {
  const [width, height] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return Math.min(width, height) < LEAST_BOX
    ? undefined
    : { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
}

function smallestAt({ x, y }: Point, outlines: readonly Outline[]): Outline | undefined {
  return outlines
    .filter((box) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height)
    .sort((a, b) => a.width * a.height - b.width * b.height)[0];
}
