import com.openai.client.okhttp.OpenAIOkHttpClient

val client = OpenAIOkHttpClient.fromEnv()

fun oneTooMany(params: Builder): ChatCompletion {
    for (attempt in 0 until 7) {
        try {
            return client.chat().completions().create(params.build()) // expect: sound expect: budget "= 21 requests"
        } catch (e: RateLimitException) {
            Thread.sleep(1000L shl attempt)
        }
    }
    error("gave up")
}

fun justWithin(params: Builder): ChatCompletion {
    for (attempt in 0 until 6) {
        try {
            return client.chat().completions().create(params.build()) // expect: sound
        } catch (e: RateLimitException) {
            Thread.sleep(1000L shl attempt)
        }
    }
    error("gave up")
}
