import { z } from 'zod';
import { version } from '../../package.json';
import type { Game } from '../kernel/game.ts';
import { alertsSummary } from './alerts.ts';
import * as answers from './answers.ts';
import { exportFile } from './export.ts';
import { LIMITS } from './limits.ts';
import { action, decision, field, gameEvent, outcome } from './play.ts';
import { clientMessage, openRequest } from './requests.ts';
import { type Asker, ROUTES, type Route } from './routes.ts';

const SHARED_ANSWERS: Record<string, z.ZodType> = {
  Action: action,
  Alerts: alertsSummary,
  Changed: answers.changed,
  Decision: decision,
  Event: gameEvent,
  Export: exportFile,
  Field: field,
  LogItem: answers.logItem,
  Notice: answers.notice,
  Outcome: outcome,
  Player: answers.player,
  Refusal: answers.refusal,
  ServerMessage: answers.serverMessage,
  TableState: answers.tableState,
};

const NUMERIC_PARAMETERS = ['seat', 'version', 'index'];

const SECURITY: Record<Asker, object[]> = {
  anyone: [],
  viewer: [{}, { token: [] }],
  seat: [{ token: [] }],
  host: [{ token: [] }],
};

/** The HTTP API as OpenAPI 3.1, for a server with these games. */
export function openApi(games: readonly Game[]): object {
  const requests = new Components('input', { ClientMessage: clientMessage });
  const responses = new Components('output', SHARED_ANSWERS);
  const paths: Record<string, Record<string, object>> = {};
  for (const route of ROUTES) {
    const body = route.body === openRequest ? openRequestFor(games) : route.body;
    const name = route.id.replace(/^./, (letter) => letter.toUpperCase());
    const refusals = Object.entries(refusalsOf(route)).map(([status, description]) => [
      status,
      { description, content: responses.json('Refusal', answers.refusal) },
    ]);
    const path = `/api${route.path}`;
    paths[path] ??= {};
    paths[path][route.method] = {
      operationId: route.id,
      summary: route.summary,
      description: route.notes,
      security: SECURITY[route.who],
      parameters: parametersOf(route),
      requestBody: body && { required: !body.safeParse({}).success, content: requests.json(`${name}Request`, body) },
      responses: {
        ...(route.answer
          ? { 200: { description: 'Done.', content: responses.json(`${name}Answer`, route.answer) } }
          : { 101: { description: 'The socket is open.' } }),
        ...Object.fromEntries(refusals),
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Ides', version, description: 'A table for games of Roman conspiracy. Seats count from 0.' },
    servers: [{ url: '/' }],
    paths,
    components: {
      schemas: { ...requests.schemas(), ...responses.schemas() },
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'Given to a seat when it is taken.' } },
    },
  };
}

/** The server checks the seats and options once it knows the game. A reader is better told them at once. */
function openRequestFor(games: readonly Game[]): z.ZodType {
  return z.union(
    games.map(({ id, title, seats, optionsSchema }) =>
      openRequest
        .extend({
          game: z.literal(id),
          seats: z.int().min(seats.min).max(seats.max),
          options: optionsSchema.optional(),
        })
        .meta({ title }),
    ),
  );
}

function parametersOf({ path, query }: Route): object[] {
  const inPath = [...path.matchAll(/{(\w+)}/g)].map(([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    schema: NUMERIC_PARAMETERS.includes(name) ? { type: 'integer', minimum: 0 } : { type: 'string' },
  }));
  const properties = query && z.toJSONSchema(query, { io: 'input', override: tidy }).properties;
  return [...inPath, ...Object.entries(properties ?? {}).map(([name, schema]) => ({ name, in: 'query', schema }))];
}

function refusalsOf({ path, who, body, refusals }: Route): Record<string, string> {
  const hasParameters = path.includes('{');
  return {
    ...(hasParameters && { 400: 'A malformed address.', 404: 'No such table.' }),
    ...(body && {
      400: 'Malformed JSON, or a missing, unknown or wrong field.',
      413: `The body is over ${LIMITS.bodyBytes} bytes.`,
      415: 'The body was not sent as JSON.',
    }),
    ...(who !== 'anyone' && { 401: who === 'viewer' ? 'A wrong token.' : 'A missing or wrong token.' }),
    ...(who === 'host' && { 403: 'The asker is not the host.' }),
    ...refusals,
    429: 'Past a limit. For a rate limit, `Retry-After` gives the seconds to wait.',
    503: 'The database is out of reach, or the server is stopping. A change may have been stored even so.',
    507: 'The server’s disk is full.',
    default: 'Any other refusal, or a fault of the server’s.',
  };
}

/** Every whole number is a safe one, which is not worth saying each time. */
function tidy({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

const refTo = (name: string) => `#/components/schemas/${name}`;

/** Named schemas that travel one way. A field with a default is optional on the way in, and always there on the way out. */
class Components {
  readonly #names = z.registry<{ id: string }>();

  constructor(
    private readonly io: 'input' | 'output',
    shared: Record<string, z.ZodType>,
  ) {
    for (const [id, schema] of Object.entries(shared)) this.#names.add(schema, { id });
  }

  /** A body of JSON. Its schema keeps the first name that it is given. */
  json(name: string, schema: z.ZodType): object {
    const id = (this.#names.has(schema) && this.#names.get(schema)?.id) || name;
    this.#names.add(schema, { id });
    return { 'application/json': { schema: { $ref: refTo(id) } } };
  }

  schemas(): Record<string, object> {
    const { schemas } = z.toJSONSchema(this.#names, { io: this.io, uri: refTo, override: tidy });
    return Object.fromEntries(Object.entries(schemas).map(([name, { $id, $schema, ...schema }]) => [name, schema]));
  }
}
