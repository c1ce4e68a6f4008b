openapi: 3.0.3
info: {title: Rooms, version: v1}
security: [{bearer: []}]
paths:
  /v1/rooms/{type}/join:
    post:
      operationId: joinRoom
      summary: Get a seat, or a spectator's place, and a socket to it
      description: >-
        With none of `private`, `code` and `roomId`, the player is matched. A player resumes by joining with the `roomId`
        again. An empty string counts as left out. The refusals are 409 `room_full`, `room_closed`, `room_ended` and
        `too_many_rooms`, and those of the game.
      x-access: player
      parameters:
        - {name: type, in: path, required: true, schema: {type: string}}
        - $ref: '../common.yaml#/components/parameters/OptionalIdempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                private: {type: boolean, description: Make a room that strangers are not matched into.}
                code: {type: string}
                roomId: {type: string, format: uuid}
                spectate: {type: boolean}
                options: {type: object, additionalProperties: true, description: 'For the game to read; up to 4 KiB, and 8 deep.'}
      responses:
        '200':
          description: The seat is held. The room is another than was asked for if that one has moved.
          content:
            application/json:
              schema:
                type: object
                required: [roomId, code, url]
                properties:
                  roomId: {type: string, format: uuid}
                  code: {type: string}
                  url: {type: string, description: 'A ws:// or wss:// address with a one-use ticket.'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/rooms/{roomId}/leave:
    parameters: [{$ref: '#/components/parameters/RoomId'}]
    post:
      operationId: leaveRoom
      summary: Give up my seat for good
      x-access: player
      parameters:
        - {name: Idempotency-Key, in: header, description: A repeat does not take a seat that I have got since., schema: {type: string, maxLength: 200}}
      responses:
        '204': {description: I have no seat there.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/rooms:
    get:
      operationId: listPublicRooms
      summary: Public rooms that have not ended, newest first
      x-access: player
      parameters:
        - {name: type, in: query, schema: {type: string}}
        - {$ref: '../common.yaml#/components/parameters/Cursor'}
        - {$ref: '../common.yaml#/components/parameters/Limit'}
      responses:
        '200': {$ref: '#/components/responses/Rooms'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/rooms/mine:
    get:
      operationId: listMyRooms
      summary: My unfinished games, or my finished stored ones, newest first
      x-access: player
      parameters:
        - {name: type, in: query, schema: {type: string}}
        - {name: finished, in: query, description: Joining a finished game gives its last frame., schema: {type: boolean, default: false}}
        - {$ref: '../common.yaml#/components/parameters/Cursor'}
        - {$ref: '../common.yaml#/components/parameters/Limit'}
      responses:
        '200': {$ref: '#/components/responses/Rooms'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/stats:
    get:
      operationId: getStats
      summary: Room sockets and loaded rooms on all replicas, up to 3 s old
      x-access: anyone
      security: []
      responses:
        '200':
          description: The counts.
          content:
            application/json:
              schema:
                type: object
                required: [playersOnline, gamesRunning]
                properties:
                  playersOnline: {type: integer}
                  gamesRunning: {type: integer}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/rooms:
    get:
      operationId: listRooms
      summary: All rooms, newest first
      x-access: viewer
      parameters:
        - {name: type, in: query, schema: {type: string}}
        - {name: player, in: query, schema: {type: string, format: uuid}}
        - {name: finished, in: query, schema: {type: boolean, default: false}}
        - {$ref: '../common.yaml#/components/parameters/Cursor'}
        - {$ref: '../common.yaml#/components/parameters/Limit'}
      responses:
        '200': {$ref: '#/components/responses/Rooms'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/rooms/{roomId}:
    parameters: [{$ref: '#/components/parameters/RoomId'}]
    get:
      operationId: inspectRoom
      summary: Inspect a room
      x-access: viewer
      responses:
        '200':
          description: The room now. Support and stronger roles also get its seed and state.
          content:
            application/json:
              schema:
                type: object
                required: [id, type, view, tick, players, spectators]
                properties:
                  id: {type: string, format: uuid}
                  type: {type: string}
                  view: {type: object, additionalProperties: true}
                  tick: {type: integer, format: int64}
                  players:
                    type: array
                    items:
                      type: object
                      required: [id, name, online]
                      properties:
                        id: {type: string, format: uuid}
                        name: {type: string}
                        online: {type: boolean}
                  spectators: {type: integer}
                  seed: {type: string, description: A 64-bit number.}
                  state: {type: object, additionalProperties: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: closeRoom
      summary: End a room, and close its sockets with 4000
      x-access: live-ops
      responses:
        '204': {description: The room has ended.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/replays/{roomId}:
    parameters: [{$ref: '#/components/parameters/RoomId'}]
    get:
      operationId: downloadReplay
      summary: Download a finished room's seed and inputs
      x-access: support
      responses:
        '200':
          description: One JSON object per line, from `start` to `end`.
          content:
            application/x-ndjson:
              schema: {type: string, format: binary}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/replays/{roomId}/result:
    parameters: [{$ref: '#/components/parameters/RoomId'}]
    get:
      operationId: playReplay
      summary: Play a finished room again with today's code
      x-access: support
      responses:
        '200':
          description: Where the replay ends.
          content:
            application/json:
              schema:
                type: object
                required: [same, tick, view]
                properties:
                  same: {type: boolean, description: Whether that is where the room ended.}
                  tick: {type: integer, format: int64}
                  view: {type: object, additionalProperties: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  parameters:
    RoomId: {name: roomId, in: path, required: true, schema: {type: string, format: uuid}}
  responses:
    Rooms:
      description: A page of rooms.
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
                  required: [roomId, type, code, private, seats, taken, open, createdAt]
                  properties:
                    roomId: {type: string, format: uuid}
                    type: {type: string}
                    code: {type: string}
                    private: {type: boolean}
                    seats: {type: integer}
                    taken: {type: integer}
                    open: {type: boolean, description: Whether it takes another player.}
                    createdAt: {type: string, format: date-time}
                    finishedAt: {type: string, format: date-time, nullable: true}
              next: {type: string, nullable: true}
