package dev.meanwhile.internal.platform.outbox;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Every service answers for its own dead letters. Operators reach them through account-service. */
@RestController
class DeadLetterController {

    private final DeadLetters deadLetters;

    DeadLetterController(DeadLetters deadLetters) {
        this.deadLetters = deadLetters;
    }

    @GetMapping(DeadLetterClient.PATH)
    DeadLetter.Listing list(@RequestParam long before, @RequestParam int limit) {
        return deadLetters.list(before, limit);
    }

    @PostMapping(DeadLetterClient.PATH + "/retry")
    DeadLetter.Count retry(@RequestBody DeadLetter.Range range) {
        return new DeadLetter.Count(deadLetters.retry(range));
    }

    @PostMapping(DeadLetterClient.PATH + "/discard")
    DeadLetter.Count discard(@RequestBody DeadLetter.Range range) {
        return new DeadLetter.Count(deadLetters.discard(range));
    }
}
