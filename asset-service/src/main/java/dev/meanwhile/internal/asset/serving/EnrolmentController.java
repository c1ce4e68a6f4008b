package dev.meanwhile.internal.asset.serving;

import dev.meanwhile.internal.asset.experiments.Enrolments;
import dev.meanwhile.internal.platform.assets.Enroller;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Hears from the other services that a player is there, as a sync would tell. */
@RestController
class EnrolmentController {
    private final ReleaseCatalogCache catalogs;
    private final Enrolments enrolments;
    private final LastVisits lastVisits;

    EnrolmentController(ReleaseCatalogCache catalogs, Enrolments enrolments, LastVisits lastVisits) {
        this.catalogs = catalogs;
        this.enrolments = enrolments;
        this.lastVisits = lastVisits;
    }

    @PostMapping(Enroller.PATH)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void enrol(@RequestBody Enroller.Visitor visitor) {
        lastVisits.note(visitor.playerId());
        enrolments.enrol(
                visitor.playerId(),
                visitor.accountCreatedAt(),
                catalogs.current().openExperiments());
    }
}
