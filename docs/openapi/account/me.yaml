openapi: 3.0.3
info: {title: My account, version: v1}
security: [{bearer: []}]
paths:
  /v1/me:
    get:
      operationId: getMe
      summary: My account
      x-access: player
      responses:
        '200':
          description: The account.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    patch:
      operationId: renameMe
      summary: Change my display name
      x-access: player
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
      responses:
        '200':
          description: The account.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Me'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: deleteMe
      summary: Delete me from every service
      x-access: player
      responses:
        '204': {description: 'It cannot be undone.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/me/export:
    get:
      operationId: exportMe
      summary: Everything that is held about me
      description: >
        503 if a service does not answer: an export is never partial.
      x-access: player
      responses:
        '200':
          description: The export.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Export'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  schemas:
    Me:
      type: object
      required: [playerId, name, createdAt, muted, identities]
      properties:
        playerId: {type: string, format: uuid}
        name: {type: string}
        createdAt: {type: string, format: date-time}
        muted: {type: boolean}
        identities: {type: array, items: {$ref: '#/components/schemas/Identity'}}
    Identity:
      type: object
      required: [provider, subject, verified, linkedAt]
      properties:
        provider: {type: string, description: '`email`, or the name of a provider.'}
        subject: {type: string, description: 'The address, or the id at the provider.'}
        verified: {type: boolean}
        linkedAt: {type: string, format: date-time}
    Export:
      type: object
      required: [format, playerId, exportedAt, services]
      properties:
        format: {type: integer, enum: [1]}
        playerId: {type: string, format: uuid}
        exportedAt: {type: string, format: date-time}
        services: {type: object, additionalProperties: true, description: 'By service, and in each by feature.'}
