openapi: 3.0.3
info: {title: Saves, version: v1}
security: [{bearer: []}]
paths:
  /v1/saves:
    get:
      operationId: listSaves
      summary: The newest version in each slot
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/Saves'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/saves/{slot}:
    parameters:
      - $ref: '#/components/parameters/Slot'
    get:
      operationId: loadSave
      summary: The newest bytes
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/Bytes'}
        '304': {description: If-None-Match names the newest version. A browser or an Apple device must also send Pragma.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    put:
      operationId: uploadSave
      summary: Create or replace a save
      x-access: player
      description: Needs If-None-Match or If-Match, or else is a 428. A repeat of the write that made the newest version succeeds.
      parameters:
        - $ref: '#/components/parameters/IfNoneMatch'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Digest'
        - $ref: '#/components/parameters/Label'
      requestBody: {$ref: '#/components/requestBodies/Bytes'}
      responses:
        '200': {$ref: '#/components/responses/Save'}
        '201': {$ref: '#/components/responses/Save'}
        '412': {$ref: '#/components/responses/Stale'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/saves/{slot}/versions:
    parameters:
      - $ref: '#/components/parameters/Slot'
    get:
      operationId: listSaveVersions
      summary: The history, newest first
      x-access: player
      parameters:
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200': {$ref: '#/components/responses/Saves'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/saves/{slot}/versions/{version}:
    parameters:
      - $ref: '#/components/parameters/Slot'
      - $ref: '#/components/parameters/Version'
    get:
      operationId: loadSaveVersion
      summary: One version's bytes
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/Bytes'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/saves/{slot}/conflicts:
    parameters:
      - $ref: '#/components/parameters/Slot'
    get:
      operationId: listSaveConflicts
      summary: The uploads that lost, newest first
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/Conflicts'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/saves/{slot}/conflicts/{conflictId}:
    parameters:
      - $ref: '#/components/parameters/Slot'
      - $ref: '#/components/parameters/Conflict'
    get:
      operationId: loadSaveConflict
      summary: The bytes that lost
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/Bytes'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/saves/{slot}/restore:
    parameters:
      - $ref: '#/components/parameters/Slot'
    post:
      operationId: restoreSave
      summary: Make earlier bytes a new version
      x-access: player
      parameters:
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody: {$ref: '#/components/requestBodies/Restore'}
      responses:
        '200': {$ref: '#/components/responses/Save'}
        '412': {$ref: '#/components/responses/Stale'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/saves:
    parameters:
      - $ref: '#/components/parameters/Player'
    get:
      operationId: listPlayerSaves
      summary: The newest version in each slot
      x-access: viewer
      responses:
        '200': {$ref: '#/components/responses/Saves'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/saves/{slot}:
    parameters:
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Slot'
    get:
      operationId: loadPlayerSave
      summary: The newest bytes
      x-access: support
      responses:
        '200': {$ref: '#/components/responses/Bytes'}
        '304': {description: If-None-Match names the newest version.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    put:
      operationId: uploadPlayerSave
      summary: Create or replace a save
      x-access: support
      description: Needs If-None-Match or If-Match, or else is a 428. A repeat of the write that made the newest version succeeds.
      parameters:
        - $ref: '#/components/parameters/IfNoneMatch'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/Digest'
        - $ref: '#/components/parameters/Label'
        - $ref: '#/components/parameters/Reason'
      requestBody: {$ref: '#/components/requestBodies/Bytes'}
      responses:
        '200': {$ref: '#/components/responses/Save'}
        '201': {$ref: '#/components/responses/Save'}
        '412': {$ref: '#/components/responses/Stale'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/saves/{slot}/versions:
    parameters:
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Slot'
    get:
      operationId: listPlayerSaveVersions
      summary: The history, newest first
      x-access: viewer
      parameters:
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200': {$ref: '#/components/responses/Saves'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/saves/{slot}/versions/{version}:
    parameters:
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Slot'
      - $ref: '#/components/parameters/Version'
    get:
      operationId: loadPlayerSaveVersion
      summary: One version's bytes
      x-access: support
      responses:
        '200': {$ref: '#/components/responses/Bytes'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/saves/{slot}/conflicts:
    parameters:
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Slot'
    get:
      operationId: listPlayerSaveConflicts
      summary: The uploads that lost, newest first
      x-access: viewer
      responses:
        '200': {$ref: '#/components/responses/Conflicts'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/saves/{slot}/conflicts/{conflictId}:
    parameters:
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Slot'
      - $ref: '#/components/parameters/Conflict'
    get:
      operationId: loadPlayerSaveConflict
      summary: The bytes that lost
      x-access: support
      responses:
        '200': {$ref: '#/components/responses/Bytes'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/saves/{slot}/restore:
    parameters:
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Slot'
    post:
      operationId: restorePlayerSave
      summary: Make earlier bytes a new version
      x-access: support
      parameters:
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody: {$ref: '#/components/requestBodies/Restore'}
      responses:
        '200': {$ref: '#/components/responses/Save'}
        '412': {$ref: '#/components/responses/Stale'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  parameters:
    Player: {name: id, in: path, required: true, schema: {type: string, format: uuid}}
    Slot: {name: slot, in: path, required: true, schema: {type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$'}}
    Version: {name: version, in: path, required: true, schema: {type: integer, format: int64}}
    Conflict: {name: conflictId, in: path, required: true, schema: {type: string}}
    IfNoneMatch: {name: If-None-Match, in: header, description: Creates the slot., schema: {type: string, enum: ['*']}}
    IfMatch: {name: If-Match, in: header, description: 'The version to replace, in quotes.', schema: {type: string}}
    Digest: {name: Content-Digest, in: header, description: 'sha-256=:<base64>:, as in RFC 9530.', schema: {type: string}}
    Label: {name: label, in: query, description: Shown in the history., schema: {type: string, maxLength: 200}}
    Reason: {name: reason, in: query, description: For the audit log., schema: {type: string}}
  requestBodies:
    Bytes:
      required: true
      description: At least one byte, of any content type.
      content:
        '*/*': {schema: {type: string, format: binary}}
    Restore:
      required: true
      content:
        application/json:
          schema:
            type: object
            description: Either a version or a conflictId.
            properties:
              version: {type: integer, format: int64}
              conflictId: {type: string}
              reason: {type: string, description: 'For the audit log, if an operator calls.'}
  responses:
    Bytes:
      description: The bytes as they were sent.
      headers:
        ETag: {description: The version in quotes. A conflict has none., schema: {type: string}}
        Content-Digest: {required: true, schema: {type: string}}
      content:
        application/octet-stream: {schema: {type: string, format: binary}}
    Save:
      description: The version, once it is stored.
      headers:
        ETag: {required: true, schema: {type: string}}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Save'}}
    Saves:
      description: Versions.
      content:
        application/json:
          schema:
            type: object
            required: [items]
            properties:
              items: {type: array, items: {$ref: '#/components/schemas/Save'}}
              next: {type: string, nullable: true}
    Conflicts:
      description: Uploads that lost.
      content:
        application/json:
          schema:
            type: object
            required: [items]
            properties:
              items: {type: array, items: {$ref: '#/components/schemas/Conflict'}}
              next: {type: string, nullable: true}
    Stale:
      description: The slot is not at the version that the write names.
      content:
        application/problem+json:
          schema:
            type: object
            required: [status, code, detail, currentVersion]
            properties:
              title: {type: string}
              status: {type: integer}
              code: {type: string, enum: [save_conflict]}
              detail: {type: string}
              currentVersion: {type: integer, format: int64, description: 0 if the slot is empty.}
              cause: {$ref: '#/components/schemas/Cause'}
              conflictId: {type: string, description: 'Where the uploaded bytes are kept, unless the slot is empty.'}
  schemas:
    Cause: {type: string, enum: [upload, restore, repair], description: What made a version.}
    SavingDevice:
      type: object
      nullable: true
      description: None for an operator or a job.
      required: [id, name]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
    Save:
      type: object
      required: [slot, version, size, sha256, cause, savedAt]
      properties:
        slot: {type: string}
        version: {type: integer, format: int64}
        size: {type: integer, format: int64}
        sha256: {type: string}
        cause: {$ref: '#/components/schemas/Cause'}
        savedAt: {type: string, format: date-time}
        device: {$ref: '#/components/schemas/SavingDevice'}
        label: {type: string, nullable: true, description: As uploaded. A restore or a repair keeps it.}
        note: {type: string, nullable: true, description: 'What a restore or a repair did, in English.'}
    Conflict:
      type: object
      required: [conflictId, size, sha256, savedAt]
      properties:
        conflictId: {type: string}
        size: {type: integer, format: int64}
        sha256: {type: string}
        savedAt: {type: string, format: date-time}
        device: {$ref: '#/components/schemas/SavingDevice'}
        label: {type: string, nullable: true}
