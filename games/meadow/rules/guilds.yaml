# yaml-language-server: $schema=../../../schemas/rules.schema.json
# Guilds. docs/guilds.md describes the keys.
version: 1

guilds:
  invitationExpires: 3d
  leaderAbsence: 14d

commands:
  rally: {description: "Fortifies those of your guild who are near. For its leader and officers."}
