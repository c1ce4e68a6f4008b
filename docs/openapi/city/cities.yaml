openapi: 3.0.3
info: {title: Cities, version: v1}
security: [{bearer: []}]
paths:
  /v1/city:
    get:
      operationId: getMyCity
      summary: My city of a type, founded on first use
      x-access: player
      parameters:
        - {name: type, in: query, description: The default is a setting., schema: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/City'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities:
    get:
      operationId: listMyCities
      summary: The cities that I own or build in
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/Cities'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities/{id}:
    parameters: [{$ref: '#/components/parameters/Id'}]
    get:
      operationId: visitCity
      summary: Visit a city
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/City'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities/{id}/commands:
    parameters: [{$ref: '#/components/parameters/Id'}]
    post:
      operationId: sendCityCommand
      summary: Apply one command, and answer once it is stored
      description: >-
        A refusal by the rules is a 409 with their code. A visitor gets 403 `not_a_builder`. A retry gets the first decision,
        with the city as it is then.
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
      operationId: joinCity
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
      operationId: listBuilders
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
      operationId: addBuilder
      summary: Invite a player to my city, or with my own id accept an invitation
      description: An invitation keeps a seat free, so a full city answers 409 `room_full`. A first command also accepts it.
      x-access: player
      responses:
        '204': {description: The invitation is made or accepted.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: removeBuilder
      summary: Remove a co-builder or withdraw an invitation, or with my own id leave or decline
      x-access: player
      responses:
        '204': {description: They are a visitor.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities/{id}/invitations:
    parameters: [{$ref: '#/components/parameters/Id'}]
    get:
      operationId: listCityInvitations
      summary: Who is invited to my city and has not answered
      x-access: player
      responses:
        '200':
          description: The invitations, oldest first.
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
                      required: [playerId, invitedAt]
                      properties:
                        playerId: {type: string, format: uuid}
                        invitedAt: {type: string, format: date-time}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/cities/invitations:
    get:
      operationId: listMyInvitations
      summary: The cities that I am invited to
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/CityInvitations'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/cities/invitations:
    get:
      operationId: listPlayerInvitations
      summary: The cities that a player is invited to
      x-access: viewer
      parameters:
        - {name: player, in: query, required: true, schema: {type: string, format: uuid}}
      responses:
        '200': {$ref: '#/components/responses/CityInvitations'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/cities:
    get:
      operationId: listPlayerCities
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
      operationId: inspectCity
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
                  invited: {type: array, items: {type: string, format: uuid}, description: Left out if nobody is.}
                  spectators: {type: integer}
                  seed: {type: string}
                  state: {type: object, additionalProperties: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/cities/{id}/skip:
    parameters: [{$ref: '#/components/parameters/Id'}]
    post:
      operationId: skipCity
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
      operationId: forecastCity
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
      operationId: listSnapshots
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
      operationId: takeSnapshot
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
      operationId: restoreCity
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
            required: [id, type, view, owner, role]
            properties:
              id: {type: string, format: uuid}
              type: {type: string}
              view: {$ref: '#/components/schemas/View'}
              owner:
                type: object
                required: [id, name]
                properties:
                  id: {type: string, format: uuid}
                  name: {type: string}
              role: {type: string, enum: [owner, builder, invited, visitor], description: Mine.}
              mine: {type: object, additionalProperties: true, description: What only this builder may see.}
              away:
                type: object
                description: For the owner, until their next command or socket. The game adds its own fields.
                required: [seconds]
                additionalProperties: true
                properties: {seconds: {type: integer, format: int64}}
    CityInvitations:
      description: The newest 20 invitations. Older ones can still be accepted.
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
                  required: [cityId, type, ownerId, ownerName, invitedAt]
                  properties:
                    cityId: {type: string, format: uuid}
                    type: {type: string}
                    ownerId: {type: string, format: uuid}
                    ownerName: {type: string, description: Empty while account-service is down.}
                    invitedAt: {type: string, format: date-time}
              next: {type: string, nullable: true}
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
                    ownerName: {type: string, description: In a player's own list. Empty while account-service is down.}
              next: {type: string, nullable: true}
