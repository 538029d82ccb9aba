import type { MatchError } from '../protocol/refusal';

/** Hears one connection. */
export interface TransportListener {
  onMessage(message: unknown): void;
  /** The request was refused, or the connection has broken. Nothing is heard after it. */
  onClose(error: MatchError): void;
}

/** One connection to a room. Its messages are plain data, and arrive in order or not at all. */
export interface Connection {
  send(message: unknown): void;
  /** Unless it is by choice, the server keeps the seat for a while. */
  close(isByChoice: boolean): Promise<void>;
}

/** A way to reach rooms, with the clock to pace by. */
export interface Transport {
  /** A steady clock, in milliseconds. */
  now(): number;
  /** @internal */
  connect(request: object, listener: TransportListener): Connection;
}
