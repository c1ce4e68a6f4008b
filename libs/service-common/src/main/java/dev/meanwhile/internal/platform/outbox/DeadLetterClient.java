package dev.meanwhile.internal.platform.outbox;

import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.PostExchange;

/** One service's dead letters, as account-service reaches them for operators. */
public interface DeadLetterClient {
    String PATH = "/internal/dead-letters";

    /** Newest first, from below this id. */
    @GetExchange(PATH)
    DeadLetter.Listing list(@RequestParam long before, @RequestParam int limit);

    @PostExchange(PATH + "/retry")
    DeadLetter.Count retry(@RequestBody DeadLetter.Range range);

    @PostExchange(PATH + "/discard")
    DeadLetter.Count discard(@RequestBody DeadLetter.Range range);
}
