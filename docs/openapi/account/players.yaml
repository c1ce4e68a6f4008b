openapi: 3.0.3
info: {title: Players for operators, version: v1}
security: [{bearer: []}]
paths:
  /admin/v1/players:
    get:
      operationId: searchPlayers
      summary: Find players
      x-access: viewer
      parameters:
        - {name: q, in: query, description: 'An email address, or the start of a name or (8 digits or more) of an id.', schema: {type: string}}
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200':
          description: By name or, with no query, newest first.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Found'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    get:
      operationId: getPlayer
      summary: One player
      x-access: viewer
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    patch:
      operationId: renamePlayer
      summary: Rename a player
      x-access: support
      parameters:
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
                reason: {type: string}
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: deletePlayer
      summary: Delete a player from every service
      x-access: admin
      parameters:
        - {name: reason, in: query, description: 'For the audit log.', schema: {type: string}}
      responses:
        '204': {description: 'It cannot be undone.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/export:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    get:
      operationId: exportPlayer
      summary: Everything that is held about a player
      description: >
        503 if a service does not answer: an export is never partial.
      x-access: support
      responses:
        '200':
          description: The export.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Export'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/ban:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    post:
      operationId: banPlayer
      summary: Ban a player
      description: >
        The player is shown the reason. A new ban replaces the old.
      x-access: support
      parameters:
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Sanction'}
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: unbanPlayer
      summary: Lift a ban
      x-access: support
      parameters:
        - {name: reason, in: query, description: 'For the audit log.', schema: {type: string}}
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/mute:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    post:
      operationId: mutePlayer
      summary: Mute a player
      x-access: support
      parameters:
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Sanction'}
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: unmutePlayer
      summary: Lift a mute
      x-access: support
      parameters:
        - {name: reason, in: query, description: 'For the audit log.', schema: {type: string}}
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/sign-out:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    post:
      operationId: signOutPlayer
      summary: Sign all of their devices out
      x-access: support
      parameters:
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                endGuestSecrets: {type: boolean, description: 'A player with no identity then needs a transfer code.'}
                reason: {type: string}
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  schemas:
    Found:
      type: object
      required: [id, name, email, createdAt, banned, muted]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        email: {type: string, nullable: true}
        createdAt: {type: string, format: date-time}
        banned: {type: boolean}
        muted: {type: boolean}
    Player:
      type: object
      required: [id, name, createdAt, ban, mute, identities, devices]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        createdAt: {type: string, format: date-time}
        ban:
          type: object
          nullable: true
          properties:
            reason: {type: string}
            until: {type: string, format: date-time, nullable: true}
        mute:
          type: object
          nullable: true
          properties:
            until: {type: string, format: date-time, nullable: true}
        identities: {type: array, items: {$ref: '#/components/schemas/Identity'}}
        devices: {type: array, items: {$ref: '#/components/schemas/Device'}}
    Sanction:
      type: object
      required: [reason]
      properties:
        reason: {type: string}
        until: {type: string, format: date-time, description: 'Without it, until it is lifted.'}
    Identity:
      type: object
      required: [provider, subject, verified, linkedAt]
      properties:
        provider: {type: string, description: '`email`, or the name of a provider.'}
        subject: {type: string, description: 'The address, or the id at the provider.'}
        verified: {type: boolean}
        linkedAt: {type: string, format: date-time}
    Device:
      type: object
      required: [id, name, signedInAt, lastSeenAt]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        signedInAt: {type: string, format: date-time}
        lastSeenAt: {type: string, format: date-time}
    Export:
      type: object
      required: [format, playerId, exportedAt, services]
      properties:
        format: {type: integer, enum: [1]}
        playerId: {type: string, format: uuid}
        exportedAt: {type: string, format: date-time}
        services: {type: object, additionalProperties: true, description: 'By service, and in each by feature.'}
