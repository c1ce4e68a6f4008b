package dev.meanwhile.internal.platform.problems;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.web.LimitedBody;
import dev.meanwhile.internal.platform.web.RequestIds;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.util.DisconnectedClientHelper;

@RestControllerAdvice
class ProblemResponses {

    @ExceptionHandler
    void respond(Exception failure, HttpServletResponse response) throws Exception {
        if (response.isCommitted()) {
            if (LimitedBody.wasCutOff(failure) || DisconnectedClientHelper.isClientDisconnectedException(failure)) {
                return;
            }
            // Breaking the connection is the only way left to say that the body is not whole.
            throw failure;
        }
        Problem problem = Problems.of(failure);
        String requestId = response.getHeader(RequestIds.HEADER);
        response.reset();
        response.setHeader(RequestIds.HEADER, requestId);
        response.setStatus(problem.status());
        problem.headers().toSingleValueMap().forEach(response::setHeader);
        response.getOutputStream().write(Json.STRICT.writeValueAsBytes(problem.body()));
    }
}
