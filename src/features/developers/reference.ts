/** Turns an OpenAPI document into what the reference shows. It runs when the site is built. */
import { formatList, formatNumber } from '#formats/words.ts';

interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  allOf?: JsonSchema[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
}

interface Payload {
  description?: string;
  content?: Record<string, { schema?: JsonSchema }>;
}

interface Operation {
  operationId: string;
  tags?: string[];
  summary?: string;
  description?: string;
  security?: Record<string, unknown>[];
  parameters?: { name: string; in: string; required?: boolean; schema: JsonSchema }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: {
    schemas: Record<string, JsonSchema>;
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

function objectOf(schema: JsonSchema): string | undefined {
  const inner = schema.items ?? schema.allOf?.[0];
  return schema.$ref?.split('/').at(-1) ?? (inner && objectOf(inner));
}

function typeOf(schema: JsonSchema): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return formatList(choices.map(typeOf), 'or');
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  const type = objectOf(schema) ?? schema.format ?? formatList([schema.type ?? 'any'].flat(), 'or');
  const { minimum, maximum } = schema;
  if (minimum === undefined || maximum === undefined) return type;
  return `${type}, ${formatNumber(minimum)} to ${formatNumber(maximum)}`;
}

function toField(name: string, schema: JsonSchema, isRequired = false): Field {
  const code = (value: unknown): string => `\`${String(value)}\``;
  const sentences = [
    schema.description ?? schema.allOf?.find(({ description }) => description)?.description,
    schema.enum &&
      `${schema.enum.length > 1 ? 'One of' : 'Always'} ${schema.enum.map(code).join(', ')}.`,
    schema.default !== undefined && `The default is ${code(schema.default)}.`,
  ];
  const description = sentences.filter(Boolean).join(' ');
  const [type, object] = [typeOf(schema), objectOf(schema)];
  return { name, type, object, isOptional: !isRequired, description };
}

/** The fields of an object that has no name of its own follow it, as `places[].rank`. */
export function fieldsOf({ properties = {}, required = [] }: JsonSchema, prefix = ''): Field[] {
  return Object.entries(properties).flatMap(([name, schema]) => [
    toField(prefix + name, schema, required.includes(name)),
    ...fieldsOf(schema.items ?? schema, `${prefix}${name}${schema.items ? '[]' : ''}.`),
  ]);
}

function schemaOf({ content = {} }: Payload): JsonSchema {
  return Object.values(content).at(0)?.schema ?? {};
}

function toCall(document: OpenApi, path: string, method: string, operation: Operation): Call {
  const { security = [], parameters = [], requestBody } = operation;
  const { schemas, securitySchemes = {} } = document.components;
  const verb = security.some((way) => Object.keys(way).length === 0) ? 'May need' : 'Needs';
  const keys = security.flatMap(Object.keys).map((name) => {
    return `${verb} \`Authorization: Bearer KEY\`. ${securitySchemes[name].description ?? ''}`;
  });
  const body = requestBody && schemaOf(requestBody);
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
      object: status.startsWith('2') ? objectOf(schemaOf(answer)) : undefined,
      fields: fieldsOf(schemaOf(answer)),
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
