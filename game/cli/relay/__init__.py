"""The relay that `parlor serve` brings: amqtt, behind a gate that holds it to our limits."""
