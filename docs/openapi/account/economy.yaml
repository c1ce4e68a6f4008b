openapi: 3.0.3
info: {title: Ledger and shop, version: '1'}
security: [{bearer: []}]
paths:
  /v1/inventory:
    get:
      operationId: getInventory
      summary: My currencies and items
      x-access: player
      responses:
        '200': {$ref: '#/components/responses/Inventory'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/shop:
    get:
      operationId: listOffers
      summary: The offers of shop.json, as I am served it
      x-access: player
      responses:
        '200':
          description: All offers, in the order of the file.
          content:
            application/json:
              schema:
                type: object
                required: [items, next, bought]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Offer'}}
                  next: {type: string, nullable: true}
                  bought:
                    type: object
                    description: How often I have bought each offer.
                    additionalProperties: {type: integer, format: int64}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /v1/shop/{offer}:
    post:
      operationId: buyOffer
      summary: Buy an offer
      description: >-
        404 `offer_not_found`. 409 `price_changed` with the current `price`, `limit_reached`, or
        `insufficient_funds` or `balance_too_large` with the `item`.
      x-access: player
      parameters:
        - {name: offer, in: path, required: true, schema: {type: string}}
        - $ref: '../common.yaml#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        description: The price as it was shown to the player.
        content:
          application/json:
            schema:
              type: object
              required: [price]
              properties:
                price: {$ref: '#/components/schemas/Amounts'}
      responses:
        '200': {$ref: '#/components/responses/Inventory'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/inventory:
    get:
      operationId: getPlayerInventory
      summary: A player's currencies and items
      x-access: viewer
      parameters:
        - $ref: '#/components/parameters/Player'
      responses:
        '200': {$ref: '#/components/responses/Inventory'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/ledger:
    get:
      operationId: listLedgerEntries
      summary: Every change of a player's balances
      x-access: viewer
      parameters:
        - $ref: '#/components/parameters/Player'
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
                  items: {type: array, items: {$ref: '#/components/schemas/LedgerEntry'}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/players/{id}/grants:
    post:
      operationId: grantItems
      summary: Give or take currencies and items, all or nothing
      description: >-
        A key pays once for good, whichever operator sends it.
        409 `insufficient_funds` or `balance_too_large`, with the `item`.
      x-access: support
      parameters:
        - $ref: '#/components/parameters/Player'
        - $ref: '../common.yaml#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [changes, reason]
              properties:
                changes: {$ref: '#/components/schemas/Amounts'}
                reason: {type: string, description: The player can read it in their export.}
            example: {changes: {coins: 5, gems: -1}, reason: Lost a trade to a crash}
      responses:
        '200': {$ref: '#/components/responses/Inventory'}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
  /admin/v1/items:
    get:
      operationId: listSimilarItems
      summary: The names of currencies and items that are like a given one
      x-access: viewer
      parameters:
        - {name: like, in: query, required: true, description: Case and a final s are ignored., schema: {type: string}}
      responses:
        '200':
          description: Those that a player has held, or that the shop in the game's jar names.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {type: string}}
                  next: {type: string, nullable: true}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  parameters:
    Player: {name: id, in: path, required: true, schema: {type: string, format: uuid}}
  responses:
    Inventory:
      description: All of the player's balances. One that was spent to the last is listed as 0.
      content:
        application/json:
          schema:
            type: object
            required: [balances]
            properties:
              balances: {$ref: '#/components/schemas/Amounts'}
  schemas:
    Amounts:
      type: object
      description: By the name of a currency or item.
      additionalProperties: {type: integer, format: int64}
    Offer:
      type: object
      required: [id, price, gives]
      properties:
        id: {type: string}
        price: {$ref: '#/components/schemas/Amounts'}
        gives: {$ref: '#/components/schemas/Amounts'}
        limit: {type: integer, description: How often one player may ever buy it.}
    LedgerEntry:
      type: object
      required: [id, kind, changes, reason, operator, at]
      properties:
        id: {type: integer, format: int64}
        kind: {type: string, enum: [award, charge, refund, grant, purchase]}
        changes: {$ref: '#/components/schemas/Amounts'}
        reason: {type: string, description: 'For a purchase, the offer. For a charge or refund, the world''s type and the command.'}
        operator: {type: string, nullable: true, description: Who made a grant.}
        at: {type: string, format: date-time}
