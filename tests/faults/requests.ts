import assert from 'node:assert/strict';

export async function must(request) {
  const { status, body } = await request;
  assert(status === 200, `A request got ${status}: ${body.message}`);
  return body;
}

export async function stateOf(server, { table, tokens }, seat) {
  const { status, body } = await server.send('GET', `/tables/${table}`, undefined, tokens[seat]);
  assert(status === 200, `Table ${table} is unreadable: ${body.message}`);
  return body;
}

/** Resolves to the version acknowledged, if any. Another seat's action may have overtaken this one. */
export async function send(server, table, sent) {
  const { seat, request } = sent;
  const answer = await (seat === 0 ? bySocket : byHttp)(server, table, sent);
  table.unanswered.delete(sent);
  if (answer.status === 409 || answer.status === 422) return undefined;
  assert(answer.version, `An action got ${answer.status}: ${answer.message}`);
  table.ledger.acknowledge(answer.version, seat, request.action);
  return answer.version;
}

async function byHttp(server, table, { seat, request }) {
  const { status, body } = await server.tableAt(table).post('actions', request, seat);
  return { status, ...body };
}

async function bySocket(server, table, { seat, request }) {
  server.sockets ??= new Map();
  if (!server.sockets.has(table)) {
    const socket = await server.socket(`/tables/${table.table}`);
    socket.gone = socket.closed.then(() => Promise.reject(new Error('The socket closed.')));
    socket.gone.catch(() => {});
    socket.send({ type: 'hello', token: table.tokens[seat] });
    server.sockets.set(table, socket);
  }
  const socket = server.sockets.get(table);
  socket.send({ type: 'act', ...request });
  const answer = () => socket.received.findLast(({ key }) => key === request.key);
  while (!answer()) await Promise.race([socket.heard(), socket.gone]);
  return answer();
}
