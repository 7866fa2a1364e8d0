// As an ordinary user, with this release's bubblewrap and buses.
import '../desktop/sandbox.test.js';
