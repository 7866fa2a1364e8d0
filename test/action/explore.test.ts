import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../support/cli.js';
import { folderWith } from '../support/folder.js';
import { artifactStandIn } from './artifact-stand-in.js';
import { step } from './runner.js';

const PROGRAM = `import gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk

def fail(button):
    raise ValueError(button.get_label() + "\\n::error::forged ##[error]forged")

window, box = Gtk.Window(title="Faulty"), Gtk.Box()
for label in ["Format disk", "Save"]:
    button = Gtk.Button(label=label)
    button.connect("clicked", fail)
    box.add(button)
window.add(box)
window.show_all()
Gtk.main()
`;

test("the workflow's step fails on a fault, and leaves an annotation, outputs, a summary and the findings", async () => {
  const { jobs } = parse(readFileSync(path.join(ROOT, '.github/workflows/explore.yml'), 'utf8'));
  const given = jobs.explore.steps.find(({ uses }) => uses === './').with;
  const own = {
    command: '/usr/bin/python3 faulty.py',
    duration: '90',
    'max-failures': '1',
    workers: '1',
    size: '500x300',
  };
  const inputs = { ...given, ...own, avoid: 'Format\nErase', seed: '7', 'artifact-name': '' };
  const workspace = folderWith({ 'faulty.py': PROGRAM, 'sightloop-results/mine.txt': '' });
  const artifacts = await artifactStandIn();
  const { status, outputs, errors, summary, log } = await step(workspace, { inputs, env: artifacts.env });
  expect([status, outputs], log).toMatchObject([1, { status: 'Failed', failed: '1' }]);
  expect(outputs['result-file']).toBe(path.join(workspace, 'sightloop-results/explore.json'));

  const folder = artifacts.download(artifacts.names()[0], folderWith());
  const { findings, seed } = JSON.parse(readFileSync(path.join(folder, 'explore.json'), 'utf8'));
  const [{ id, file, picture }] = findings;
  const uploaded = readdirSync(folder, { recursive: true });
  expect(uploaded).toEqual(expect.arrayContaining([file, picture, 'report.html', 'screens/1.png']));
  expect([seed, uploaded.includes('mine.txt')]).toEqual([7, false]);
  expect(errors).toMatchObject([
    { title: id, message: expect.stringContaining('ValueError: Save') },
    { message: 'Sightloop: 1 new fault' },
  ]);
  expect(summary).toContain(outputs['artifact-url']);
  expect(summary).toMatch(/1 new fault[^]*name: Save/);
});

test.each([
  [{ mode: 'explore' }, /takes either "command", or in "path" one sequence/],
  [{ mode: 'explore', command: 'true', path: 'start.yml' }, /takes either/],
  [{ mode: 'explore', path: 'a.yml\nb.yml' }, /takes either/],
  [{ mode: 'explore', command: 'true', display: ':0' }, /must be "virtual" or "wayland"/],
  [{ mode: 'explore', command: 'true', remote: 'http://127.0.0.1:1' }, /an agent does not explore/],
  [{ command: 'true' }, /command is for mode "explore"/],
])('%j is refused', async (inputs, message) => {
  const { status, errors } = await step(folderWith(), { inputs });
  expect([status, errors]).toMatchObject([1, [{ message: expect.stringMatching(message) }]]);
});
