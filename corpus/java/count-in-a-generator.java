import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;
import java.util.Iterator;

class Doubling implements Iterator<Long> {
    private int given;

    public boolean hasNext() { return given < 5; }

    public Long next() { return 500L << given++; }
}

class Level implements Iterator<Long> {
    public boolean hasNext() { return true; }

    public Long next() { return 2000L; }
}

class Desk {
    private OpenAIClient client;

    Response title(ResponseCreateParams params) throws InterruptedException {
        Doubling spans = new Doubling();
        while (true) {
            try {
                return client.responses().create(params); // expect: sound
            } catch (OpenAIException e) {
                if (!spans.hasNext()) throw e;
                Thread.sleep(spans.next());
            }
        }
    }

    Response summary(ResponseCreateParams params) throws InterruptedException {
        Level spans = new Level();
        while (true) {
            try {
                return client.responses().create(params); // expect: warning
            } catch (OpenAIException e) {
                if (!spans.hasNext()) throw e;
                Thread.sleep(spans.next());
            }
        }
    }
}
