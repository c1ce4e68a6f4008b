package dev.meanwhile.internal.account;

import dev.meanwhile.internal.platform.MeanwhileService;
import dev.meanwhile.internal.platform.Service;

@MeanwhileService
public class AccountService {

    public static void main(String[] args) {
        Service.ACCOUNT.application(AccountService.class).run(args);
    }
}
