# Shared by the OpenAPI files in the folders beside this one.
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A player's access token on /v1, an operator's key or token on /admin/v1.
  parameters:
    Cursor:
      {name: cursor, in: query, description: The `next` of the page before., schema: {type: string}}
    Limit:
      {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 500, default: 50}}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      required: true
      description: The same key and request give the first result again.
      schema: {type: string, maxLength: 200}
    OptionalIdempotencyKey:
      name: Idempotency-Key
      in: header
      description: With a key, a retry of the same request changes nothing more.
      schema: {type: string, maxLength: 200}
  responses:
    Problem:
      description: An RFC 9457 problem. A 429 or 503 has Retry-After.
      content:
        application/problem+json:
          schema:
            type: object
            required: [status, code, detail]
            additionalProperties: true
            properties:
              title: {type: string}
              status: {type: integer}
              code: {type: string, description: 'Stable, in snake_case.'}
              detail: {type: string, description: 'The cause, for people.'}
