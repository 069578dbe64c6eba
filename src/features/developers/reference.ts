/** Turns an OpenAPI document into what the reference shows. It runs when the site is built. */

interface Shape {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  allOf?: Shape[];
  anyOf?: Shape[];
  oneOf?: Shape[];
}

interface Payload {
  description?: string;
  content?: Record<string, { schema?: Shape }>;
}

interface Operation {
  operationId: string;
  tags?: string[];
  summary?: string;
  description?: string;
  security?: Record<string, unknown>[];
  parameters?: { name: string; in: string; required?: boolean; schema: Shape }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: {
    schemas: Record<string, Shape>;
    securitySchemes?: Record<string, { description?: string }>;
  };
}

export interface Field {
  name: string;
  type: string;
  /** The named object that the type speaks of. */
  object?: string;
  isOptional: boolean;
  description: string;
}

export interface Call {
  id: string;
  tag: string;
  method: string;
  path: string;
  summary: string;
  notes: string[];
  parameters: Field[];
  body?: { description: string; fields: Field[] };
  answers: { status: string; lines: string[]; object?: string; fields: Field[] }[];
  /** The same call with an extension on its path. */
  formats: { extension: string; mediaType: string }[];
}

function objectOf(shape: Shape): string | undefined {
  const inner = shape.items ?? shape.allOf?.[0];
  return shape.$ref?.split('/').at(-1) ?? (inner && objectOf(inner));
}

function typeOf(shape: Shape): string {
  const choices = shape.anyOf ?? shape.oneOf;
  if (choices) return choices.map(typeOf).join(' or ');
  if (shape.items) return `list of ${typeOf(shape.items)}`;
  const type = objectOf(shape) ?? shape.format ?? [shape.type ?? 'any'].flat().join(' or ');
  const { minimum, maximum } = shape;
  if (minimum === undefined || maximum === undefined) return type;
  return `${type}, ${minimum.toLocaleString('en')} to ${maximum.toLocaleString('en')}`;
}

function toField(name: string, shape: Shape, isRequired = false): Field {
  const code = (value: unknown): string => `\`${String(value)}\``;
  const sentences = [
    shape.description ?? shape.allOf?.find(({ description }) => description)?.description,
    shape.enum &&
      `${shape.enum.length > 1 ? 'One of' : 'Always'} ${shape.enum.map(code).join(', ')}.`,
    shape.default !== undefined && `The default is ${code(shape.default)}.`,
  ];
  const description = sentences.filter(Boolean).join(' ');
  return {
    name,
    type: typeOf(shape),
    object: objectOf(shape),
    isOptional: !isRequired,
    description,
  };
}

/** The fields of an object that has no name of its own follow it, as `places[].rank`. */
export function fieldsOf({ properties = {}, required = [] }: Shape, prefix = ''): Field[] {
  return Object.entries(properties).flatMap(([name, shape]) => [
    toField(prefix + name, shape, required.includes(name)),
    ...fieldsOf(shape.items ?? shape, `${prefix}${name}${shape.items ? '[]' : ''}.`),
  ]);
}

function shapeOf({ content = {} }: Payload): Shape {
  return Object.values(content).at(0)?.schema ?? {};
}

function toCall(document: OpenApi, path: string, method: string, operation: Operation): Call {
  const { security = [], parameters = [], requestBody } = operation;
  const { schemas, securitySchemes = {} } = document.components;
  const verb = security.some((way) => Object.keys(way).length === 0) ? 'May need' : 'Needs';
  const keys = security.flatMap(Object.keys).map((name) => {
    return `${verb} \`Authorization: Bearer KEY\`. ${securitySchemes[name].description ?? ''}`;
  });
  const body = requestBody && shapeOf(requestBody);
  return {
    id: operation.operationId,
    tag: operation.tags?.[0] ?? 'Other',
    method: method.toUpperCase(),
    path,
    summary: operation.summary ?? '',
    notes: [...(operation.description ? [operation.description] : []), ...keys],
    parameters: parameters.map(({ name, schema, required }) => toField(name, schema, required)),
    body: body && {
      description: requestBody.description ?? '',
      fields: fieldsOf(schemas[objectOf(body) ?? ''] ?? body),
    },
    answers: Object.entries(operation.responses).map(([status, answer]) => ({
      status,
      lines: (answer.description ?? '').split('\n\n'),
      object: status.startsWith('2') ? objectOf(shapeOf(answer)) : undefined,
      fields: fieldsOf(shapeOf(answer)),
    })),
    formats: [],
  };
}

/** Calls that differ only by an extension are shown as one. */
export function callsOf(document: OpenApi): Call[] {
  const calls: Call[] = [];
  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const call = toCall(document, path, method, operation);
      const [, stem, extension] = /^(.*?)(\.\w+)?$/.exec(path) ?? [];
      const plain = calls.find(
        (other) =>
          other.path === stem &&
          other.method === call.method &&
          JSON.stringify(other.parameters) === JSON.stringify(call.parameters),
      );
      const [mediaType] = Object.keys(Object.values(operation.responses)[0].content ?? {});
      if (plain) plain.formats.push({ extension, mediaType: mediaType.split(';')[0] });
      else calls.push(call);
    }
  }
  return calls;
}
