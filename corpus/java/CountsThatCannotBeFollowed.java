import com.openai.client.OpenAIClient;

// A count may be kept in a map, or by a schedule that runs out.
class CountsThatCannotBeFollowed {
    OpenAIClient client;

    Response countedInMap(ResponseCreateParams request, Map<String, Integer> tally) {
        while (true) {
            try {
                return client.responses().create(request); // expect: info
            } catch (OpenAIException e) {
                if (tally.merge("title", 1, Integer::sum) > 4) throw e;
            }
        }
    }

    Response scheduleRunsOut(ResponseCreateParams request, Iterator<Long> pauses) throws Exception {
        while (true) {
            try {
                return client.responses().create(request); // expect: sound
            } catch (OpenAIException e) {
                if (!pauses.hasNext()) throw e;
                Thread.sleep(pauses.next());
            }
        }
    }

    Response statusIsNoCount(ResponseCreateParams request) {
        while (true) {
            try {
                return client.responses().create(request); // expect: warning
            } catch (OpenAIServiceException e) {
                if (e.statusCode() < 500) throw e;
            }
        }
    }

    Response countOnlyLogged(ResponseCreateParams request, Map<String, Integer> tally) {
        while (true) {
            try {
                return client.responses().create(request); // expect: warning
            } catch (OpenAIException e) {
                if (tally.merge("title", 1, Integer::sum) > 4) System.err.println(e);
            }
        }
    }
}
