// ncc gathers the licences of the code that it bundles. This names those of the files that are copied as they are.
import path from 'node:path';
import { write } from './lib/ncc.mjs';

const NOTICE = `Sightloop is under the MIT licence. This folder also holds other people's work.

The JavaScript packages bundled in each folder are listed in that folder's licenses.txt, each with its licence's
name and, where the package ships one, its text. These files are copied unchanged from their packages:

ocr/*.wasm
  From tesseract.js-core: Apache-2.0, in ocr/licenses.txt. A build of Tesseract (Apache-2.0) and Leptonica
  (BSD-2-Clause), with their image and compression libraries, each under its own terms:
  https://github.com/naptha/tesseract.js-core, in third_party/.

ocr/eng.traineddata.gz
  From @tesseract.js-data/eng: MIT. The model is the Tesseract project's: Apache-2.0, in ocr/licenses.txt.

nut/*/libnut.node
  From @nut-tree-fork/libnut-darwin, -linux and -win32: Apache-2.0, in nut/licenses.txt.

nut/win32/*.dll
  Microsoft's Visual C++ runtime, as @nut-tree-fork/libnut-win32 ships it, under Microsoft's terms for
  redistributable code.
`;

export default async function (dist) {
  write(path.join(dist, 'NOTICE.txt'), NOTICE);
}
