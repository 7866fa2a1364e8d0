/** What a new sequence calls the password that was typed in the field with this label. */
export function secretName(label: string, isFree: (name: string) => boolean): string {
  const words = label.toUpperCase().match(/[A-Z]+/g) ?? [];
  const base = words.filter((word) => word !== 'ENTER').join('_') || 'PASSWORD';
  let name = base;
  for (let number = 2; !isFree(name); number++) name = `${base}_${number}`;
  return name;
}
