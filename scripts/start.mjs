// `npm start`: sets up, then is `taizhang serve`.
const shell = process.ppid;
await import("./setup.mjs");

// npm passes SIGTERM only to the shell between it and us. Debian's then dies alone, and would leave the server running.
setInterval(() => {
  if (process.ppid !== shell) process.kill(process.pid, "SIGTERM");
}, 200).unref();

// npm moves into the project's folder, but a relative --data means where the person stood.
process.chdir(process.env.INIT_CWD ?? ".");
process.argv.splice(2, 0, "serve");
await import("../bin/taizhang.mjs");
