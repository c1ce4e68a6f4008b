openapi: 3.0.3
info: {title: The overview, version: v1}
security: [{bearer: []}]
paths:
  /admin/v1/overview:
    get:
      operationId: getOverview
      summary: Each service's main figures by the minute, summed over its replicas
      description: The last minute is the one under way, and is some seconds behind.
      x-access: viewer
      parameters:
        - {name: minutes, in: query, schema: {type: integer, minimum: 1, maximum: 1440, default: 60}}
      responses:
        '200':
          description: Each series has a figure for each minute, or none if its service does not answer.
          content:
            application/json:
              schema:
                type: object
                required: [minutes, services]
                properties:
                  minutes: {type: array, items: {type: string, format: date-time}}
                  services: {type: array, items: {$ref: '#/components/schemas/Service'}}
        default: {$ref: '../common.yaml#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {$ref: '../common.yaml#/components/securitySchemes/bearer'}
  schemas:
    Service:
      type: object
      required: [name, answers, calls, errors, sockets, worlds]
      properties:
        name: {type: string}
        answers: {type: boolean}
        calls: {type: array, description: Those of players and operators., items: {type: integer}}
        errors: {type: array, description: 'Answers of 500 and up, and exceptions in rules.', items: {type: integer}}
        sockets: {type: array, description: Open at the end of the minute., items: {type: integer}}
        worlds: {type: array, description: Cities or rooms in memory at the end of the minute., items: {type: integer}}
