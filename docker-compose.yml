# Neo4j with GDS in place of semkg's own server (docs/database.md), and the service (docs/service.md).
services:
  neo4j:
    image: neo4j:2026.01.4-community
    restart: unless-stopped
    ports:
      - 127.0.0.1:7687:7687 # Bolt
      - 127.0.0.1:7474:7474 # Neo4j Browser
    environment:
      NEO4J_AUTH: neo4j/${SEMKG_NEO4J_PASSWORD:?choose a password of 8 or more characters without a slash}
      NEO4J_PLUGINS: '["graph-data-science"]'
      NEO4J_dbms_security_procedures_unrestricted: gds.*
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_dbms_fleet__manager_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_internal_dbms_cypher__ip__blocklist: 0.0.0.0/0,::/0
    volumes:
      - data:/data
    healthcheck:
      # The password goes through the environment, since other users can read a command line.
      test:
        - CMD-SHELL
        - NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell 'RETURN gds.version()'
      interval: 30s
      timeout: 20s
      retries: 5
      start_period: 120s

  semkg:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    depends_on:
      neo4j:
        condition: service_healthy
    ports:
      - 127.0.0.1:8765:8765
    environment:
      SEMKG_NEO4J_URI: bolt://neo4j:7687
      SEMKG_NEO4J_PASSWORD: ${SEMKG_NEO4J_PASSWORD}
      SEMKG_TOKEN: ${SEMKG_TOKEN:-} # if empty, `docker compose logs semkg` has a link with a random one

volumes:
  data:
