openapi: 3.0.3
info: {title: Cities, version: v1}
security: [{bearer: []}]
paths:
  /v1/city:
    get:
      summary: My city of a type, founded on first use
      x-access: player
      parameters:
        - {name: type, in: query, description: The default is a setting., schema: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/City'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities:
    get:
      summary: The cities that I own or build in
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/Cities'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities/{id}:
    parameters: [{$ref: '#/components/parameters/Id'}]
    get:
      summary: Visit a city
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/City'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities/{id}/commands:
    parameters: [{$ref: '#/components/parameters/Id'}]
    post:
      summary: Apply one command, and answer once it is stored
      description: A refusal by the rules is a 409 with their code. A visitor gets 403 `not_a_builder`.
      x-access: player
      parameters: [{$ref: '../common.yaml#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [type], additionalProperties: true, properties: {type: {type: string}}}
            example: {type: build, building: house, x: 3, y: 4}
      responses:
        '200': {$ref: '#/components/responses/City'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities/{id}/join:
    parameters: [{$ref: '#/components/parameters/Id'}]
    post:
      summary: Get a socket to the city, as a builder or a visitor
      x-access: player
      responses:
        '200':
          description: A ws:// or wss:// address with a one-use ticket.
          content:
            application/json:
              schema: {type: object, required: [url], properties: {url: {type: string}}}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities/{id}/builders:
    parameters: [{$ref: '#/components/parameters/Id'}]
    get:
      summary: Who may build in my city, myself first
      x-access: player
      responses:
        '200':
          description: The builders.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Builder'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities/{id}/builders/{playerId}:
    parameters:
      - {$ref: '#/components/parameters/Id'}
      - {name: playerId, in: path, required: true, schema: {type: string, format: uuid}}
    put:
      summary: Invite a co-builder to my city
      x-access: player
      responses:
        '204': {description: They may build.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      summary: Remove a co-builder from my city, or myself from another's
      x-access: player
      responses:
        '204': {description: They are a visitor.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/cities:
    get:
      summary: The cities that a player owns or builds in
      x-access: viewer
      parameters:
        - {name: player, in: query, required: true, schema: {type: string, format: uuid}}
      responses:
        '200': {$ref: '#/components/responses/Cities'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/cities/{id}:
    parameters: [{$ref: '#/components/parameters/Id'}]
    get:
      summary: Inspect a city
      x-access: viewer
      responses:
        '200':
          description: The city now or, if its rules fail, as it is stored. Support and stronger roles also get its seed and state.
          content:
            application/json:
              schema:
                type: object
                required: [id, type, tick, players, spectators]
                properties:
                  error: {type: string, description: What the rules threw. Such a city has this in place of a view.}
                  id: {type: string, format: uuid}
                  type: {type: string}
                  view: {$ref: '#/components/schemas/View'}
                  tick: {type: integer, format: int64, description: Its age in seconds.}
                  players: {type: array, items: {$ref: '#/components/schemas/Builder'}}
                  spectators: {type: integer}
                  seed: {type: string}
                  state: {type: object, additionalProperties: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/cities/{id}/skip:
    parameters: [{$ref: '#/components/parameters/Id'}]
    post:
      summary: Move a city forward, on the rules now in force
      x-access: support
      parameters: [{$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seconds]
              properties:
                seconds: {type: integer, format: int64, minimum: 0}
                reason: {type: string}
      responses:
        '200':
          description: The skip is stored.
          content:
            application/json:
              schema:
                type: object
                required: [id, type, view, catchingUp]
                properties:
                  id: {type: string, format: uuid}
                  type: {type: string}
                  view: {$ref: '#/components/schemas/View'}
                  catchingUp: {type: boolean, description: The view is not yet at the end of the skip.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/cities/{id}/forecast:
    parameters: [{$ref: '#/components/parameters/Id'}]
    get:
      summary: A city as it will be at an age if nobody acts; stores nothing
      x-access: viewer
      parameters:
        - {name: age, in: query, required: true, schema: {type: integer, format: int64}}
      responses:
        '200':
          description: The forecast.
          content:
            application/json:
              schema:
                type: object
                required: [id, view]
                properties:
                  id: {type: string, format: uuid}
                  view: {$ref: '#/components/schemas/View'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/cities/{id}/snapshots:
    parameters: [{$ref: '#/components/parameters/Id'}]
    get:
      summary: A city's snapshots, newest first
      x-access: viewer
      responses:
        '200':
          description: One from before each day's first change, and those that operators took.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Snapshot'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    post:
      summary: Take a snapshot now
      x-access: support
      parameters: [{$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}]
      responses:
        '201':
          description: The snapshot.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Snapshot'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/cities/{id}/restore:
    parameters: [{$ref: '#/components/parameters/Id'}]
    post:
      summary: Restore a snapshot; the time since then passes as if nobody had acted
      x-access: support
      parameters: [{$ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [snapshot]
              properties:
                snapshot: {type: integer, format: int64}
                reason: {type: string}
      responses:
        '200':
          description: Restoring `replaced` undoes this.
          content:
            application/json:
              schema:
                type: object
                required: [replaced]
                properties:
                  replaced: {$ref: '#/components/schemas/Snapshot'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  parameters:
    Id: {name: id, in: path, required: true, schema: {type: string, format: uuid}}
  schemas:
    View: {type: object, additionalProperties: true, description: What everyone may see. The game decides its fields.}
    Builder:
      type: object
      required: [id, name, online]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        online: {type: boolean}
    Snapshot:
      type: object
      required: [id, asOf, bytes]
      properties:
        id: {type: integer, format: int64}
        asOf: {type: string, format: date-time, description: When that state was stored.}
        bytes: {type: integer}
  responses:
    City:
      description: The city as it is now.
      content:
        application/json:
          schema:
            type: object
            required: [id, type, view]
            properties:
              id: {type: string, format: uuid}
              type: {type: string}
              view: {$ref: '#/components/schemas/View'}
              mine: {type: object, additionalProperties: true, description: What only this builder may see.}
              away:
                type: object
                description: For the owner, until their next command or socket. The game adds its own fields.
                required: [seconds]
                additionalProperties: true
                properties: {seconds: {type: integer, format: int64}}
    Cities:
      description: The cities.
      content:
        application/json:
          schema:
            type: object
            required: [items]
            properties:
              items:
                type: array
                items:
                  type: object
                  required: [id, type, ownerId]
                  properties:
                    id: {type: string, format: uuid}
                    type: {type: string}
                    ownerId: {type: string, format: uuid}
              next: {type: string, nullable: true}
