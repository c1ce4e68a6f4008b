package dev.meanwhile.internal.account;

import dev.meanwhile.internal.platform.MeanwhileService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.jpa.EnableEntities;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.springframework.data.repository.config.BootstrapMode;

@MeanwhileService
@EnableEntities
@EnableJpaRepositories(bootstrapMode = BootstrapMode.DEFERRED)
public class AccountService {

    public static void main(String[] args) {
        Service.ACCOUNT.application(AccountService.class).run(args);
    }
}
