import Ajv from 'ajv/dist/2020';
import { expect } from 'vitest';

/** A client that holds each request and answer to the server's own description, and notes what it has seen. */
export async function describedClient(app) {
  const { body: description } = await app.send('GET', '/openapi.json');
  const ajv = new Ajv({ validateFormats: false, allowUnionTypes: true });
  ajv.addVocabulary(Object.keys(description)).addSchema(description, 'api');
  const operations = Object.entries(description.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );
  const succeeded = new Set();

  function faultsIn(name, value) {
    const validate = ajv.getSchema(`api#/components/schemas/${name}`);
    return validate(value) ? [] : validate.errors;
  }
  const faultsInBody = ({ content }, value) =>
    faultsIn(content['application/json'].schema.$ref.split('/').pop(), value);
  const operationCalled = (id) => operations.find(({ operationId }) => operationId === id);

  async function attempt(id, { token, body, ...parameters } = {}) {
    const { path, method, responses } = operationCalled(id);
    const address = path.replace('/api', '').replace(/{(\w+)}/g, (_, name) => parameters[name]);
    const answer = await app.send(method, address, body, token);
    expect(Object.keys(responses), `${id}: ${answer.body.message}`).toContain(String(answer.status));
    expect(faultsInBody(responses[answer.status], answer.body), id).toEqual([]);
    return answer;
  }

  async function call(id, request = {}) {
    const { requestBody } = operationCalled(id);
    if (request.body) expect(faultsInBody(requestBody, request.body), id).toEqual([]);
    else expect(requestBody?.required, id).toBeFalsy();
    const { status, body } = await attempt(id, request);
    expect(status, `${id}: ${body.message}`).toBe(200);
    succeeded.add(id);
    return body;
  }

  return { description, operations, succeeded, faultsIn, attempt, call };
}
