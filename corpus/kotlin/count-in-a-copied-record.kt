import com.openai.client.OpenAIClient
import com.openai.errors.OpenAIException
import com.openai.models.responses.*

data class Run(val faults: Int = 0)

fun ask(client: OpenAIClient, params: ResponseCreateParams): Response {
    var run = Run()
    while (true) {
        try {
            return client.responses().create(params) // expect: info
        } catch (e: OpenAIException) {
            run = run.copy(faults = run.faults + 1)
            if (run.faults > 3) throw e
        }
    }
}
