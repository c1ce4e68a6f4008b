package dev.meanwhile.internal.platform.outbox;

/**
 * A message on its way.
 *
 * @param body the message as JSON
 * @param attempts this one included
 */
public record Envelope(long id, String sender, byte[] body, String requestId, int attempts, long ageSeconds) {}
