openapi: 3.0.3
info: {title: Leaderboards, version: '1'}
security: [{bearer: []}]
paths:
  /v1/leaderboards:
    get:
      operationId: listLeaderboards
      summary: The boards that the games declare
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/Boards'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/leaderboards/{board}:
    get:
      operationId: getRanking
      summary: The top of a board, or the part around me
      x-access: player
      parameters:
        - $ref: '#/components/parameters/Board'
        - {name: around, in: query, description: The list is empty if I have no score., schema: {type: string, enum: [me]}}
        - $ref: '#/components/parameters/Date'
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200': {$ref: '#/components/responses/Ranking'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/leaderboards/{board}/scores:
    post:
      operationId: submitScore
      summary: Post my score
      description: 403 `server_scores_only` unless the board is declared with `clientScores`.
      x-access: player
      parameters:
        - $ref: '#/components/parameters/Board'
        - {name: Idempotency-Key, in: header, description: Required on a board that sums., schema: {type: string, maxLength: 200}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [score]
              properties:
                score: {type: integer, format: int64}
      responses:
        '200': {$ref: '#/components/responses/Standing'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/leaderboards:
    get:
      operationId: listLeaderboardsAsOperator
      summary: The boards that the games declare
      x-access: viewer
      responses:
        '200': {$ref: '#/components/responses/Boards'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/leaderboards/{board}:
    get:
      operationId: getRankingAsOperator
      summary: The top of a board, or the part around a player
      x-access: viewer
      parameters:
        - $ref: '#/components/parameters/Board'
        - {name: around, in: query, description: A player's id., schema: {type: string, format: uuid}}
        - $ref: '#/components/parameters/Date'
        - $ref: '../common.yaml#/components/parameters/Cursor'
        - $ref: '../common.yaml#/components/parameters/Limit'
      responses:
        '200': {$ref: '#/components/responses/Ranking'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/leaderboards/{board}/scores/{playerId}:
    put:
      operationId: setPlayerScore
      summary: Set a player's score, whatever the board keeps
      x-access: support
      parameters:
        - $ref: '#/components/parameters/Board'
        - $ref: '#/components/parameters/RankedPlayer'
        - $ref: '#/components/parameters/Date'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [score]
              properties:
                score: {type: integer, format: int64}
                reason: {type: string}
      responses:
        '200': {$ref: '#/components/responses/Standing'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
    delete:
      operationId: removePlayerScore
      summary: Remove a player's score
      x-access: support
      parameters:
        - $ref: '#/components/parameters/Board'
        - $ref: '#/components/parameters/RankedPlayer'
        - $ref: '#/components/parameters/Date'
        - {name: reason, in: query, description: For the audit log., schema: {type: string}}
      responses:
        '204': {description: The player has no score in that period.}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  parameters:
    Board: {name: board, in: path, required: true, schema: {type: string}}
    RankedPlayer: {name: playerId, in: path, required: true, schema: {type: string, format: uuid}}
    Date:
      name: date
      in: query
      description: Any day of the period wanted, in UTC. Without it, the current period.
      schema: {type: string, format: date}
  responses:
    Boards:
      description: All boards, by name.
      content:
        application/json:
          schema:
            type: object
            required: [items, next]
            properties:
              items: {type: array, items: {$ref: '#/components/schemas/Board'}}
              next: {type: string, nullable: true}
    Ranking:
      description: Best first. Among equal scores, whoever got there first.
      content:
        application/json:
          schema:
            type: object
            required: [items, next, me, players, startsAt, endsAt]
            properties:
              items: {type: array, items: {$ref: '#/components/schemas/Standing'}}
              next: {type: string, nullable: true}
              me:
                type: object
                nullable: true
                description: The caller's standing or, for an operator, that of the player in `around`.
                properties:
                  rank: {type: integer, format: int64}
                  playerId: {type: string, format: uuid}
                  name: {type: string}
                  score: {type: integer, format: int64}
              players: {type: integer, format: int64, description: How many have a score in this period.}
              startsAt: {type: string, format: date-time, nullable: true}
              endsAt: {type: string, format: date-time, nullable: true}
    Standing:
      description: The player's standing now.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Standing'}
  schemas:
    Board:
      type: object
      required: [name, keep, order, period, clientScores]
      properties:
        name: {type: string}
        keep: {type: string, enum: [best, latest, sum]}
        order: {type: string, enum: [descending, ascending]}
        period: {type: string, enum: [daily, weekly, allTime]}
        clientScores: {type: boolean}
    Standing:
      type: object
      required: [rank, playerId, name, score]
      properties:
        rank: {type: integer, format: int64, description: 'Equal scores share a rank: 1, 2, 2, 4.'}
        playerId: {type: string, format: uuid}
        name: {type: string}
        score: {type: integer, format: int64}
