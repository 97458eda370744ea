import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

tailrec fun ask(client: OpenAIClient, params: ResponseCreateParams): Response =
    runCatching { client.responses().create(params) }.getOrNull() ?: ask(client, params) // expect: warning
