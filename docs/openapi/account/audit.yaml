openapi: 3.0.3
info: {title: The audit log, version: v1}
security: [{bearer: []}]
paths:
  /admin/v1/audit:
    get:
      operationId: listAuditEntries
      summary: Admin writes in every service
      x-access: viewer
      parameters:
        - {name: operator, in: query, description: 'A login, `key:NAME` or `admin-key`.', schema: {type: string}}
        - {name: player, in: query, description: 'Those whose route names this player.', schema: {type: string, format: uuid}}
        - {name: service, in: query, description: 'Such as `asset-service`.', schema: {type: string}}
        - {name: since, in: query, description: 'Inclusive.', schema: {type: string, format: date-time}}
        - {name: until, in: query, description: 'Exclusive.', schema: {type: string, format: date-time}}
        - {name: uploads, in: query, description: Whether to include uploads of blobs., schema: {type: boolean, default: true}}
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200':
          description: Newest first.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/AuditEntry'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  schemas:
    AuditEntry:
      type: object
      required: [id, at, operator, service, method, route, playerId, reason, details, requestId]
      properties:
        id: {type: string, format: uuid}
        at: {type: string, format: date-time}
        operator: {type: string}
        service: {type: string}
        method: {type: string}
        route: {type: string}
        playerId: {type: string, format: uuid, nullable: true}
        playerName: {type: string, nullable: true, description: 'Their present name, unless they are deleted.'}
        reason: {type: string, nullable: true}
        details:
          type: object
          nullable: true
          additionalProperties: true
          description: The request, without secrets. Of a very large one, only the start, as the text `truncated`.
        requestId: {type: string}
