// Missed: the way back to the call is a callback object that hands itself on.
import okhttp3.*;

class Streamer {
    OkHttpClient client;

    void start(RequestBody body) {
        Request request = new Request.Builder().url("https://api.openai.com/v1/chat/completions").post(body).build();
        client.newCall(request).enqueue(new Callback() {
            public void onFailure(Call call, IOException e) { report(e); }

            public void onResponse(Call call, Response response) {
                if (response.code() == 429) {
                    client.newCall(request).enqueue(this); // expect: warning
                    return;
                }
                show(response);
            }
        });
    }
}
