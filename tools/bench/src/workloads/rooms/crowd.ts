// Clients in a process of their own. Each message asks for more rooms. They send as players do, and
// neither read nor simulate, so that they leave the processor to the server.

import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import { KIND, versionOf } from '../../../../../packages/net/src/protocol/messages';
import { game, PLAYERS } from './game';

const [engine, address] = process.argv.slice(2);
const client = new Client(address);
let count = 0;

async function joinPlayhead(room: string | undefined): Promise<Room> {
  const response = await fetch(`${address}/rooms`, {
    method: 'POST',
    // Each stands for another machine, or the server would limit their requests.
    headers: { 'content-type': 'application/json', 'x-forwarded-for': `192.0.2.${++count % 250}` },
    body: JSON.stringify({ game: game.id, version: versionOf(game), room, plan: { countIn: 0 } }),
  });
  return client.consumeSeatReservation((await response.json()) as SeatReservation);
}

function joinRelay(room: string | undefined): Promise<Room> {
  return room ? client.joinById(room) : client.create('relay');
}

function every(milliseconds: number, send: (count: number) => void): void {
  let sent = 0;
  setTimeout(() => setInterval(() => send(++sent), milliseconds), Math.random() * milliseconds);
}

function play(room: Room): void {
  const values = (n: number): number[] => [0, (37 * n) % 100, n % 2, 0];
  if (engine === 'relay') {
    every(100, (n) => room.sendBytes(0, Uint8Array.from([n, ...values(n)])));
    return;
  }
  every(100, (n) => room.send(0, [KIND.input, n, values(n)]));
  every(200, (n) => room.send(0, [KIND.ping, 200 * n, 40]));
  every(1000, (n) => room.send(0, [KIND.hash, 60 * (n - 1), '0123456789abcdef']));
}

async function fillRoom(): Promise<void> {
  const seats: Room[] = [];
  for (let i = 0; i < PLAYERS; i++) {
    const room = await (engine === 'relay' ? joinRelay : joinPlayhead)(seats[0]?.roomId);
    room.connection.events.onmessage = (): void => undefined;
    room.onLeave((code) => {
      throw new Error(`A client was sent away, with code ${code}`);
    });
    seats.push(room);
  }
  seats.forEach(play);
}

process.on('message', async (rooms: number) => {
  for (let i = 0; i < rooms; i++) await fillRoom();
  process.send?.('filled');
});
