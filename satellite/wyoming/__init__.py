"""Our side of Home Assistant's Wyoming integration: the satellite port and the conversation agent's."""
