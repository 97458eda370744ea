require "openai"

CLIENT = OpenAI::Client.new

class Desk
  def title(parameters)
    CLIENT.chat(parameters: parameters) # expect: warning
  rescue Faraday::Error => e
    title_failed(parameters, e)
  end

  def summary(parameters, depth = 0)
    CLIENT.chat(parameters: parameters) # expect: info
  rescue Faraday::Error => e
    summary_failed(parameters, e, depth)
  end

  private

  def title_failed(parameters, cause)
    warn cause.message
    title(parameters)
  end

  def summary_failed(parameters, cause, depth)
    raise cause if depth >= 2

    summary(parameters, depth + 1)
  end
end
