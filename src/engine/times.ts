// Every time that can change a verdict, in milliseconds. Those that a sequence sets itself are not here.

/** What a program is given. `--timeout-scale` stretches all of these, and never shortens them. */
const FOR_THE_PROGRAM = {
  /** The moment: a timer that is due so soon after an input is a part of the answer to it. */
  moment: 400,
  /** Windows that keep opening start the moment again and again, but not for longer than this. */
  longestMoment: 3000,
  /** To draw what it has done. An animation that goes on for longer does not keep it from being ready. */
  drawing: 100,
  /** An interface that has not answered for this long counts as hung. */
  silence: 2000,
  /** Where the program may be about to move a target, it must be in one place in two looks this far apart. */
  steady: 100,
  /** For a target that is animated in place: how old the frame that showed it may be at the press. */
  fresh: 70,
  /** Where only the picture tells that a program has drawn, it is watched for no longer than this. */
  settling: 600,
  /** Qt opens a submenu 20 ms after the click, and only if the pointer is still there. */
  linger: 60,
  /** Smooth scrolling goes on for this long after the wheel has turned. */
  glide: 200,
  /** A program has been at rest for this long before `until` sends its input again. */
  repeat: 1000,
  /** A list that has not moved for this long is at its end, and is not just loading more. */
  endOfList: 2000,
  /** A step scrolls to its control by then, though the program still works and may yet show another. */
  scrolling: 1500,
  /** A menu or a list has opened by then, and is in the tree if it ever will be. */
  opening: 700,
  /** A tree may come this much later than its window. */
  lateTree: 1500,
  /** A picture is still for this long before it becomes a baseline. */
  baseline: 500,
  /** A caret that blinks has come or gone by then. */
  blink: 1000,
  /** A look that has begun may outlast a time limit by this much, and its answer still counts. */
  grace: 3000,
};

/** The pace of Sightloop's own hands and eyes, and what tells one kind of work from another. These never change. */
const FIXED = {
  /** No common toolkit joins two presses that are further apart than this. */
  doubleClick: 520,
  /** Between the clicks of a double click. X tells presses apart by their millisecond, and may lose one of two in the same. */
  nextClick: 20,
  /** The longest that a button stays down for its press to be taken. Any longer and it would repeat, or be a long press. */
  press: 200,
  /** Between two keys, unless the first is seen to have been taken. */
  key: 20,
  /** Between the moves of a drag. */
  dragMove: 16,
  /** Toolkits start a drag, and pick its destination, only on events that come after such a pause. */
  dragPause: 80,
  /** A timer that is due this soon draws the next frame. */
  frame: 25,
  /** A program that takes longer than this over a ping was in the middle of something. */
  ping: 15,
  /** Work that lasted this long has a result, and the moment begins again when it ends. */
  job: 50,
  /** A thread that pauses for longer than this is a spare one of a pool, waiting to be ended. */
  longestPause: 9000,
  /** While a step waits for text, the slow reader gets a look this often, and the last one. */
  thoroughLook: 2000,
  /** A tree can change with no sign in the picture, so what was read of it is kept for no longer than this. */
  treeMemory: 1000,
  /** A step that waits on a still picture looks when that changes, or after this long, and later ever more seldom. */
  idleLook: 900,
};

export type Times = Readonly<Record<keyof typeof FOR_THE_PROGRAM | keyof typeof FIXED, number>>;

export function timesFor(timeoutScale: number): Times {
  const stretched = Object.entries(FOR_THE_PROGRAM).map(([name, ms]) => [
    name,
    ms * Math.max(1, timeoutScale),
  ]);
  return { ...FIXED, ...(Object.fromEntries(stretched) as typeof FOR_THE_PROGRAM) };
}
