// Preloaded into every Node process and thread: any connection but a local socket's is noted and refused.
const { appendFileSync } = process.getBuiltinModule('node:fs');
const { Socket } = process.getBuiltinModule('node:net');

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [options] = args.flat();
  if (typeof options === 'string' || options.path) return connect.apply(this, args);
  appendFileSync(process.env.CONNECTIONS_FILE, `${options.host}:${options.port}\n`);
  throw new Error('no network');
};
