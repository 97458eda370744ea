import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

class Purse {
    private int coins;
    private int receipts;

    Purse(int coins) { this.coins = coins; }

    void pay() { coins--; }

    void stamp() { receipts++; }

    boolean isSpent() { return coins <= 0; }
}

class Desk {
    private OpenAIClient client;

    Response title(ResponseCreateParams params) {
        Purse purse = new Purse(4);
        while (!purse.isSpent()) {
            try {
                return client.responses().create(params); // expect: info
            } catch (OpenAIException e) {
                purse.pay();
            }
        }
        return null;
    }

    Response stepsAnotherField(ResponseCreateParams params) {
        var purse = new Purse(4);
        while (!purse.isSpent()) {
            try {
                return client.responses().create(params); // expect: warning
            } catch (OpenAIException e) {
                purse.stamp();
            }
        }
        return null;
    }
}
