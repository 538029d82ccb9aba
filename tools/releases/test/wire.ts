import { getMessageBytes } from '@colyseus/core';
import { unpack } from 'msgpackr';

/** Colyseus's code for a room's own messages, and the one type that Playhead gives them all. */
const HEADER = [13, 0];

export const toHex = (message) => getMessageBytes.raw(...HEADER, message).toString('hex');

export const fromHex = (hex) => unpack(Buffer.from(hex, 'hex').subarray(HEADER.length));
