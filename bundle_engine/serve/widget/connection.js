// Rasa's socket.io channel, for one session.

import { io } from "./socket.io.esm.min.js";

const PATIENCE_MS = 30_000;

export class Connection {
  /** "connecting" at first, then "ready" or "lost". socket.io keeps trying to mend a lost one. */
  status = "connecting";

  constructor(base, session, { onStatus, onMessage }) {
    this.session = session;
    // WebSocket alone: polling would need CORS, and sticky sessions behind a proxy.
    this.socket = io(base.origin, { path: `${base.pathname}socket.io`, transports: ["websocket"], forceNew: true });
    const become = (status) => () => {
      this.status = status;
      onStatus();
    };
    this.socket.on("connect", () => this.socket.emit("session_request", { session_id: session }));
    this.socket.on("session_confirm", become("ready"));
    this.socket.on("connect_error", become("lost"));
    this.socket.on("disconnect", become("lost"));
    this.socket.on("bot_uttered", onMessage);
  }

  /** Resolves once Rasa has sent every reply to it. Rejects if the connection drops, or after a long silence. */
  send(message, metadata) {
    return this.socket
      .timeout(PATIENCE_MS)
      .emitWithAck("user_uttered", { message, metadata, session_id: this.session });
  }

  close() {
    this.socket.off().disconnect();
  }
}
