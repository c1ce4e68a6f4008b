openapi: 3.0.3
info: {title: Dead letters, version: v1}
security: [{bearer: []}]
paths:
  /admin/v1/dead-letters/{service}:
    parameters:
      - {$ref: '#/components/parameters/SendingService'}
    get:
      operationId: listDeadLetters
      summary: What a service sent and its receiver refused for good, newest first
      x-access: viewer
      parameters:
        - {$ref: '../common.yaml#/components/parameters/Cursor'}
        - {$ref: '../common.yaml#/components/parameters/Limit'}
      responses:
        '200':
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [total, items]
                properties:
                  total: {type: integer, description: On all pages.}
                  items: {type: array, items: {$ref: '#/components/schemas/DeadLetter'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/dead-letters/{service}/retry:
    parameters:
      - {$ref: '#/components/parameters/SendingService'}
    post:
      operationId: retryDeadLetters
      summary: Sends dead letters again
      description: One that is refused again comes back under a higher id.
      x-access: support
      parameters:
        - {$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeadLetterRange'}
      responses:
        '200':
          description: How many there were in the range.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeadLetterCount'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/dead-letters/{service}/discard:
    parameters:
      - {$ref: '#/components/parameters/SendingService'}
    post:
      operationId: discardDeadLetters
      summary: Deletes dead letters
      description: What they carry never arrives.
      x-access: admin
      parameters:
        - {$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeadLetterRange'}
      responses:
        '200':
          description: How many there were in the range.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeadLetterCount'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  parameters:
    SendingService:
      name: service
      in: path
      required: true
      description: account-service, asset-service, city-service or realtime-service.
      schema: {type: string}
  schemas:
    DeadLetter:
      type: object
      required: [id, kind, sender, message, requestId, sentAt, refusedAt, code, detail]
      properties:
        id: {type: integer, format: int64}
        kind: {type: string, description: 'awards, refunds, scores, events, audit, erase or mail.'}
        sender: {type: string, description: 'Such as the id of a city or a room.'}
        playerId: {type: string, format: uuid, nullable: true}
        message: {type: string, description: 'The first 2,000 characters of its JSON.'}
        requestId: {type: string}
        sentAt: {type: string, format: date-time}
        refusedAt: {type: string, format: date-time}
        code: {type: string, description: The refusal's code.}
        detail: {type: string}
    DeadLetterRange:
      type: object
      required: [from, to]
      description: Ids, both ends included.
      properties:
        from: {type: integer, format: int64}
        to: {type: integer, format: int64}
        reason: {type: string}
    DeadLetterCount:
      type: object
      required: [count]
      properties:
        count: {type: integer}
